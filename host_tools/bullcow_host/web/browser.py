"""The board file of the web page. The page suits its size, TOUCH and KEY_CAPS to the device."""

NAME = "Web browser"
WIDTH = 240
HEIGHT = 320
BACKLIGHT_DIMS = False  # The phone or the computer has its own control.

KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "SELECT", "START")
KEY_PINS = ("K0", "K1", "K2", "K3", "K4", "K5", "K6", "K7")

SPEAKER_PWM = "SPEAKER"
