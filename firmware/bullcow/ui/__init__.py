"""Drawing: the screen, and the widgets that scenes share."""
