"""The rules, a game and a match."""
