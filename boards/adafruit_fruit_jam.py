"""Adafruit Fruit Jam, with a television and a USB keyboard. Its sound chip is not driven."""

NAME = "Adafruit Fruit Jam"
USB_ID = (0x239A, 0x816C)
CHIP = "rp2350"
CIRCUITPYTHON = (10, 0)
WIDTH = 320  # Sent doubled, as 640x480.
HEIGHT = 240

DVI_PINS = ("CKP", "CKN", "D0P", "D0N", "D1P", "D1N", "D2P", "D2N")

KEYBOARD = "usb"

PIXEL_PIN = "NEOPIXEL"
PIXELS = 5
