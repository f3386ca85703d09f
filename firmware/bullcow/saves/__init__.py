"""What survives a power cut, and its format (docs/saves.md)."""
