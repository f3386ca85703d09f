"""Pajenicko PicoPad."""

NAME = "Pajenicko PicoPad"
USB_ID = (0x2E8A, 0x1063)
CHIP = "rp2040"
WIDTH = 320
HEIGHT = 240

KEYS = ("A", "B", "SELECT", "START", "UP", "DOWN", "LEFT", "RIGHT")
KEY_PINS = ("SW_A", "SW_B", "SW_X", "SW_Y", "SW_UP", "SW_DOWN", "SW_LEFT", "SW_RIGHT")
KEY_CAPS = ("X", "Y")

SPEAKER_PWM = "AUDIO"

BATTERY_PIN = ""  # BAT_SENSE is also the radio's clock.
