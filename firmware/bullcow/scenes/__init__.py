"""One module per screen, loaded on demand. Scenes never import each other."""
