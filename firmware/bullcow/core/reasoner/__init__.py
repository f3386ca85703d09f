"""Notes, and reasoning as a person would do it."""
