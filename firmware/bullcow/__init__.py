"""Bulls & Cows: everything that runs on the board."""

VERSION = "1.2.0"
FOLDER = __file__[: __file__.rindex("__init__")]  # Its art and its books lie there too.
