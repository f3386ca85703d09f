"""The game's music. A note is its letter, its octave and its length in beats of 30 ms.

C5:4 is the C above middle C for four beats, and --:4 is a rest.
"""

MOVE = b"E6:1"
CONFIRM = b"C6:1 G6:2"
REFUSE = b"D4:3 --:1 D4:4"
BULL = b"C4:2 G4:4"  # Low and rising,
COW = b"E6:2 C6:2"  # where a cow is high and falling.
MISS = b"E4:3 C4:5"
START = b"G5:3 C6:3 E6:3 D6:2 G6:5"
WIN = b"G5:3 C6:3 E6:3 G6:6 --:1 E6:3 F6:3 A6:3 G6:4 --:1 B6:3 C7:10"
LOSE = b"E5:6 D5:6 B4:6 --:2 C5:4 A4:12"
MATCH = b"C6:3 --:1 C6:3 G5:4 C6:4 E6:8 D6:3 --:1 D6:3 A5:4 D6:4 F6:8 E6:4 G6:4 B6:4 C7:12"
