"""What the tests share."""

from pathlib import Path

TESTS = Path(__file__).parents[1]
# For slow tests: between them these have every driver, chip and class of layout.
UNLIKE_BOARDS = (
    *("pygamer", "pico_lcd_1_3", "pajenicko_picopad"),
    *("pyportal_titano", "m5stack_cardputer", "adafruit_fruit_jam"),
)
