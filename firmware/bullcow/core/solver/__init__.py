"""The codes that still fit, and what is done with them: play, puzzles and grading."""
