"""Putting the game on a board, and checking it there."""
