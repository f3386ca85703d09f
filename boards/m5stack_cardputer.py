"""M5Stack Cardputer."""

NAME = "M5Stack Cardputer"
USB_ID = (0x303A, 0x81DA)
CHIP = "esp32"
CIRCUITPYTHON = (9, 1)  # The first to read its keyboard.
WIDTH = 240
HEIGHT = 135

KEYBOARD = "built-in"
KEYBOARD_EXTRAS = ";.,/`"  # The keys that are marked with arrows and Esc, pressed without Fn.

SPEAKER_I2S = ("I2S_BIT_CLOCK", "I2S_WORD_SELECT", "I2S_DATA")

PIXEL_PIN = "NEOPIXEL"
PIXELS = 1
