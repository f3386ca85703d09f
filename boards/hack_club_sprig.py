"""Hack Club Sprig. W, A, S and D are the pad, and the screen names the rest by letter."""

NAME = "Hack Club Sprig"
USB_ID = (0x1209, 0x9000)
CHIP = "rp2040"
WIDTH = 160
HEIGHT = 128

KEYS = ("UP", "LEFT", "DOWN", "RIGHT", "START", "SELECT", "B", "A")
KEY_PINS = (
    "BUTTON_W",
    "BUTTON_A",
    "BUTTON_S",
    "BUTTON_D",
    "BUTTON_I",
    "BUTTON_J",
    "BUTTON_K",
    "BUTTON_L",
)
KEY_CAPS = ("L", "K", "J", "I")

SPEAKER_I2S = ("AUDIO_BCLK", "AUDIO_LRCLK", "AUDIO_DIN")
