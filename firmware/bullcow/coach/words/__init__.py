"""The coach's sentences, for the handheld and the host alike."""
