"""Seeed Wio Terminal. A is a press of the five-way switch."""

NAME = "Seeed Wio Terminal"
USB_ID = (0x2886, 0x802D)
CHIP = "samd51"
WIDTH = 320
HEIGHT = 240
BACKLIGHT_DIMS = False  # Its pin has no timer, so any brightness below full is off.

# The top buttons are numbered from the right. From the left they are B, Select and Start.
KEYS = ("A", "B", "SELECT", "START", "UP", "DOWN", "LEFT", "RIGHT")
KEY_PINS = (
    "SWITCH_PRESS",
    "BUTTON_3",
    "BUTTON_2",
    "BUTTON_1",
    "SWITCH_UP",
    "SWITCH_DOWN",
    "SWITCH_LEFT",
    "SWITCH_RIGHT",
)

SPEAKER_PWM = "BUZZER"
