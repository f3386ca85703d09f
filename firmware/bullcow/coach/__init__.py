"""A hint, a review and a walkthrough as pages, for the handheld and the host alike."""
