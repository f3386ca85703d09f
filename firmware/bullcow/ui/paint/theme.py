"""The palette, and the names of the art. `bullcow_dev.artwork` builds the art to match."""

COLORS = (
    0x000000,  # Transparent.
    0x151226,
    0x272145,
    0x463C6E,
    0x9A90BE,
    0xFFF8EC,
    0xFFC93C,
    0xFF5850,
    0xA32638,
    0xE6BE8A,
    0x8A5A3B,
    0xFF9FB0,
    0x5FD37A,
    0x5CC8F5,
    0xB48CFF,
    0xFF8A3C,
)
NIGHT, PANEL, SLATE, DIM, WHITE, GOLD, RED, WINE, TAN, BROWN = range(1, 11)
PINK, GREEN, SKY, VIOLET, ORANGE = range(11, 16)
SEAT_INKS = (GOLD, SKY, GREEN, PINK, VIOLET, ORANGE, WHITE, RED)

ALERT = 16  # An ink for text alone: white on a band of wine.

# The sheets, in the order of an art file.
LOGO, DIGITS, NUMERALS, CHIPS, ICONS, KEYS, PEGS, LARGE_PEGS = range(8)
MARKS, PEG_MARKS, WHEEL_MARKS, SPACED_DIGITS, THIN_CHIPS = range(8, 13)
SPOTS, WIDE_SPOTS, TINY, FONT = range(13, 17)
ANIMALS, SIGNS = 17, 18  # Junior's. A sign's tile is that of its chip.
MASCOTS = 19  # Add a face to this. Each is a sheet, so that only those on show take heap.
SHEETS = 25

LOGO_WIDTH, LOGO_HEIGHT = 88, 28
THIN = 10  # In DIGITS, add this for a thin digit. It ends in a blank, as does SPACED_DIGITS.
NO_CHIP, BULL_CHIP, COW_CHIP = range(3)
THIN_CHIP_WIDTH = 5
# The icons start with the seats' avatars. Then come the main menu's, and the rest.
MENU_ICONS = 8
ROBOT, PUZZLE_PIECE, TROPHY, ABOVE, BELOW, BATTERY = 10, 11, 14, 17, 18, 19
STAR_ICON, DASH, TICK, SAG, CROSS_ICON, ONWARD = 0, 23, 24, 25, 26, 27
# The tiles of MARKS and PEG_MARKS. First the tints for a digit, then the cells of the notes' grid,
# and then a star, and none.
NOT_HERE, IN, IN_ELSEWHERE, OUT, HERE = range(1, 6)
CELL, FAINT_CROSS, CROSS, FAINT_DISC, DISC, STAR, NO_STAR = range(6, 13)
SUPPOSED = 12  # Add a tint to this for its pencilled form. Then come the pencilled cells.
SUPPOSED_CROSS, RING, DARK_SUPPOSED_OUT = 18, 19, 20
DIMMED, SLASHED = 21, 31  # In MARKS, add a digit to these for its NOT_HERE and its OUT.
# The tiles of SPOTS and WIDE_SPOTS are blocks, with a cell or a digit cut out of them.
CUT_CELL, CUT_CROSS, CUT_DISC, CUT_SUPPOSED_CROSS, CUT_RING, CUT_DIGIT = range(1, 7)
TINY_IN = b"\x0a\x0b"  # After the digits of TINY.
MARK_WIDTH = 8
WHEEL_OUT, WHEEL_IN, WHEEL_HERE = range(3)
DOOR, HAND = 0, 7  # In ANIMALS. Between them, an animal's tile is its digit.
BULL_FACE, COW_FACE = 0, 3  # Add a mood to these.
CALM, HAPPY, SAD = range(3)
# The tiles of KEYS. A key that takes two is named twice.
KEY_NAMES = (
    "^,v,<,>,A,B,X,Y,^v,<>,PAD,SEL,SEL,START,START,ENTER,ESC,TAB,TAB,HOLD A,HOLD A,HOLD B,HOLD B"
)
PEG_INKS = (WHITE, RED, GOLD, GREEN, SKY, VIOLET, WHITE)  # Each digit's colour as a peg.
