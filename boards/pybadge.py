"""Adafruit PyBadge. The LC and the EdgeBadge run the same CircuitPython build."""

NAME = "Adafruit PyBadge, PyBadge LC and EdgeBadge"
USB_ID = (0x239A, 0x8034)
CHIP = "samd51"
WIDTH = 160
HEIGHT = 128

KEYS = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")  # By key number.
KEY_REGISTER = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")

SPEAKER_DAC = "SPEAKER"  # This pin has no timer, so PWM is impossible.
SPEAKER_ENABLE = "SPEAKER_ENABLE"

PIXEL_PIN = "NEOPIXEL"
PIXELS = 5  # The LC has only the first.

BATTERY_PIN = "A6"
BATTERY_FULL_SCALE_MV = 6600
