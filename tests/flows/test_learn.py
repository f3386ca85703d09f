from bullcow.ui.paint import theme
from support.flows import marks


def test_a_page_keeps_its_line_break(switch_on):
    lines = switch_on("How to play").lines()
    assert {"I hide a code, say 123.", "You guess, say 213."} <= set(lines)


def test_chips_lie_beside_their_guess_and_two_guesses_earn_the_same(switch_on):
    player = switch_on("How to play")
    for _ in range(3):
        player.press("A")
        digits = [mark.right for mark in marks(player) if mark.sheet == theme.NUMERALS]
        chips = [mark.left for mark in marks(player) if mark.sheet == theme.CHIPS]
        assert min(chips) > max(digits)
    assert player.lines()[1:6] == [
        *("Code 123", "Guess 213", "bull cow cow", "Guess 321", "bull cow cow"),
    ]
