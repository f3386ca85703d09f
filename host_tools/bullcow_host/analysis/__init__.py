"""Clue files, strategy replays and the search for the books."""
