"""Rules, solver and matches. Knows no screen, clock or hardware."""
