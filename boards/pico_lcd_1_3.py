"""A Raspberry Pi Pico or Pico 2 with Waveshare's Pico-LCD-1.3."""

NAME = "Raspberry Pi Pico or Pico 2 with Waveshare Pico-LCD-1.3"
BOARD_IDS = (
    "raspberry_pi_pico",
    "raspberry_pi_pico2",
    "raspberry_pi_pico_w",
    "raspberry_pi_pico2_w",
)
USB_ID = ()  # Each of them has its own.
CHIP = "rp2040"
WIDTH = 240
HEIGHT = 240

# Clock, data, command, chip select, reset and backlight of an ST7789.
DISPLAY_PINS = ("GP10", "GP11", "GP8", "GP9", "GP12", "GP13")
DISPLAY_INIT = (
    b"\x01\x80\x96"  # Reset, and wait 150 ms.
    b"\x11\x80\x78"  # Wake, and wait 120 ms.
    b"\x3a\x01\x55"  # 16 bits a pixel.
    b"\x36\x01\x70"  # The way up that has the stick on the left.
    b"\x21\x00"  # This panel needs its colours inverted.
    b"\x13\x00"  # Use all of it.
    b"\x29\x00"  # Show.
)

KEYS = ("A", "B", "SELECT", "START", "UP", "DOWN", "LEFT", "RIGHT")
KEY_PINS = ("GP15", "GP17", "GP19", "GP21", "GP2", "GP18", "GP16", "GP20")
KEY_CAPS = ("X", "Y")
