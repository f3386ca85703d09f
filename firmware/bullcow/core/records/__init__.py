"""What the player has achieved."""
