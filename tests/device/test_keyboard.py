"""Characters typed on the serial console."""

ECHO = """
from bullcow.device.buttons import Buttons
buttons = Buttons()
while True:
    time.sleep(0.02)
    print(buttons.poll(20), end="")
"""


def test_digits_letters_and_backspace_come_through_in_lower_case(run_program):
    handheld = run_program(ECHO)
    handheld.type("09a\r\n\t\x01\x04Z -\x7f\bé☃")
    handheld.advance(400)
    handheld.press("A")
    assert handheld.console == "09az\b\bA"


def test_escape_sequences_are_dropped_whole(run_program):
    handheld = run_program(ECHO)
    sequences = "[A", "[1;5C", "[15~", "OP", "[[A", "x", "]0;title\x07", "P1$r0m\x1b\\", "\x1b[B"
    handheld.send("".join(f"\x1b{sequence}{index}" for index, sequence in enumerate(sequences)))
    handheld.advance(400)
    assert handheld.console == "012345678"


def test_a_lone_escape_does_not_swallow_the_next_key(run_program):
    handheld = run_program(ECHO)
    handheld.type("\x1b")
    handheld.advance(150)
    handheld.type("7")
    assert handheld.console == "7"


def test_half_a_character_does_not_block(run_program):
    handheld = run_program(ECHO)
    handheld.send("☃".encode()[:1])
    handheld.settle()
    handheld.press("B")
    assert handheld.console == "B"


def test_a_long_paste_lets_the_buttons_through(run_program):
    handheld = run_program(ECHO)
    handheld.send("." * 1000 + "1")
    handheld.step()
    handheld.press("A")
    handheld.advance(300)
    assert handheld.console == "A1"


def test_what_programs_send_to_find_their_devices_is_dropped(run_program):
    handheld = run_program(ECHO)
    lines = b"\nM105\n", b"AT\r", b"N0 M110 N0*125\n", b"*idn?\n", b"~\0x\xf0~"
    for line in lines:
        for byte in line:  # As slowly as ModemManager.
            handheld.send(bytes([byte]))
            handheld.advance(100)
        handheld.advance(300)
    for line in (*lines, b"version\r\n", b"M115 " * 20 + b"\n", b"a" * 500):
        handheld.send(line)
        handheld.advance(700)
    assert handheld.console == ""
    handheld.type("7")
    assert handheld.console == "7"


def test_a_pasted_code_and_keys_typed_ahead_come_through(run_program):
    handheld = run_program(ECHO)
    for text in ("1234\r\n", "56\b7a", "Mary Ann"):
        handheld.send(text)
        handheld.advance(500)
    assert handheld.console == "123456\b7amaryann"


def test_a_tap_keeps_its_place_among_keys(run_program):
    handheld = run_program(ECHO)
    handheld.send("12\x1b[<0;5;5M3")
    handheld.advance(200)
    assert handheld.console == "12TAP3"
