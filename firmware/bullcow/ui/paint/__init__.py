"""Pixels: the display, its layers, its areas and its art."""
