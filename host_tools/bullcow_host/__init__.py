"""The bullcow command: simulator, installer and analysis."""
