"""Pimoroni PicoSystem."""

NAME = "Pimoroni PicoSystem"
USB_ID = (0x16D0, 0x08C8)
CHIP = "rp2040"
WIDTH = 240
HEIGHT = 240

KEYS = ("A", "B", "SELECT", "START", "UP", "DOWN", "LEFT", "RIGHT")
KEY_PINS = ("SW_A", "SW_B", "SW_X", "SW_Y", "SW_UP", "SW_DOWN", "SW_LEFT", "SW_RIGHT")
KEY_CAPS = ("X", "Y")

SPEAKER_PWM = "AUDIO"

PIXEL_PIN = ""  # Its one RGB LED cannot show a count.

BATTERY_PIN = ""  # BAT_SENSE exists, but its divider is unconfirmed.
