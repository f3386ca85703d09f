"""Junior, played as a child would: by the pictures."""

from itertools import product

import pytest

from bullcow.core.game.rules import BULL, score
from bullcow.core.rng import Rng
from bullcow.modes.junior import STEPS
from bullcow.saves.decode import decode
from bullcow.saves.encode import encode
from bullcow.session import Session
from bullcow.ui.paint import theme
from bullcow_dev.tour import save_file
from bullcow_dev.tour.junior import ANIMALS, pointed_at, put, win
from bullcow_host import boards
from support.flows import marks, saved, secret, tap
from support.modes import follow

KEYS = {"A": "A", "B": "B", "<": "LEFT", ">": "RIGHT"}


@pytest.fixture
def junior(switch_on):
    def start(wins=0, **options):
        session = Session(Rng(0))
        session.junior = wins
        return switch_on("Solo", "Junior", saves=save_file(encode(session)), **options)

    return start


def pictured_key(player):
    return next(KEYS[line[0]] for line in player.lines()[:-1] if line.split()[0] in KEYS)


def test_it_is_solo_s_last_row_and_the_cursor_still_starts_on_classic(switch_on):
    player = switch_on("Solo")
    assert player.read().selected == "Classic"
    player.press(*["DOWN"] * 6)
    assert player.read().selected == "Challenge"
    player.press("DOWN")
    assert player.read().selected == "Junior"


@pytest.mark.parametrize("strays", [[], ["RIGHT", "A"], ["A", "A", "A", "LEFT", "A", "A"]])
def test_pressing_the_pictured_keys_wins_the_first_game(junior, strays):
    player = junior()
    player.press(*strays)
    for _ in range(14):
        if "All found!" not in player.text():
            player.press(pictured_key(player))
    assert "Guess: cat bull, fish bull, frog bull" in player.lines()
    assert saved(player).junior == 1


def test_taps_alone_follow_the_hand_into_the_next_game(junior):
    board = boards.sized(240, 354, touch=True)
    player = junior(board=board)
    player.tap("fish")
    player.tap("undo")
    while pointed_at(player):
        player.tap(pointed_at(player))
    player.tap("next")
    assert player.lines()[0] == "Junior 1/12 stars" and not pointed_at(player)


def test_each_chip_lies_under_its_own_animal_and_only_the_frame_has_words(junior):
    player = junior()
    player.type("123")
    assert "Row 1: cat bull, frog cow, fish cow" in player.lines()
    assert "Doors: cat, closed, closed" in player.lines()
    row, signs = [mark for mark in marks(player) if mark.right - mark.left == 48]
    assert (signs.sheet, signs.left, signs.top) == (theme.SIGNS, row.left, row.bottom)
    body = [mark for mark in marks(player) if 12 <= mark.top < 116]
    assert theme.FONT not in {mark.sheet for mark in body}


def test_the_chips_of_the_places_add_up_to_the_answer(switch_on):
    signs_of = switch_on().handheld.module("bullcow.ui.parts.farm").signs_of
    for code, guess in product(map(bytes, product((1, 2, 3), repeat=3)), repeat=2):
        signs = signs_of(code, guess)
        counts = signs.count(theme.BULL_CHIP), signs.count(theme.COW_CHIP)
        assert counts == divmod(score(code, guess), BULL)


def test_it_grows_leads_into_box_3_and_touches_no_other_record(junior):
    player, pens = junior(), []
    for step in range(STEPS):
        assert player.lines()[0] == f"Junior {step}/12 stars"
        pens.append(len(player.read().labels))
        player.type(secret(player))
        player.press("A")
    assert pens == [3, 3, 4, 4, 5, 5, 6, 6, 3, 3, 3, 3]
    assert player.lines()[0] == "Box 3 Try 1"
    assert vars(saved(player).records) == vars(Session(Rng(0)).records)
    assert junior(STEPS).lines()[0] == "Junior 0/12 stars"


def test_the_last_steps_keep_only_the_counts(junior):
    player = junior(STEPS - 1)
    code = secret(player)
    player.type(code[:2] + str(int(code[2]) % 3 + 1))
    assert "Doors: closed, closed, closed" in player.lines()
    assert player.lines()[1].endswith(" 2B 0C")


def test_a_stuck_child_is_shown_the_way_and_quitting_costs_nothing(junior):
    player = junior(7)
    player.press("A", "A", "A", "START")
    assert "Give up" not in player.text()
    player.choose("Quit")
    player.choose("Solo")
    player.choose("Junior")
    win(player)
    assert saved(player).junior == 8


def test_slips_cost_no_guess(junior):
    player = junior(6)
    player.type("1190\b123123")
    assert "Row 1, tried already" in player.text() and len(saved(player).game.moves) == 1
    put(player, ANIMALS[3], ANIMALS[4])
    tap(player, "A")
    player.press("A")  # A double tap only hurries the chips.
    assert "Guess" not in player.text() and len(saved(player).game.moves) == 2


def test_a_game_outlasts_the_power(junior):
    player = junior(6)
    player.type("123456")
    before = player.lines()
    player.power()
    assert player.lines() == before


@pytest.mark.parametrize(("number", "opens"), [(1, True), (2, False), (STEPS, False)])
def test_a_saved_game_must_have_its_step_s_rules(number, opens):
    session = Session(Rng(0))
    session.begin("junior", session.custom)
    session.mode.deal()
    session.game.number = number
    if opens:
        assert decode(encode(session), Rng(0)).game.number == number
    else:
        with pytest.raises(ValueError, match="invalid"):
            decode(encode(session), Rng(0))


def test_a_game_that_is_set_aside_continues(junior):
    player = junior(6)
    player.type("123")
    before = player.lines()
    player.press("START")
    player.choose("Set aside")
    player.choose("Continue")
    assert player.lines() == before


def test_winning_an_earlier_step_that_was_set_aside_takes_no_star_back(junior):
    player = junior(2)
    player.press("START")
    follow(player, ["Set aside", "Solo", "Junior"])
    for way in ["A"], ["B", "Continue"], []:
        player.type(secret(player))
        follow(player, way)
    assert saved(player).junior == 4
