"""Whatever looks as if it could be pressed can be, and taps alone finish every screen."""

import pytest

from bullcow.ui import keys
from bullcow_dev.hasty import HastyHandheld
from bullcow_dev.tour import SEED, tour, veteran_saves
from bullcow_host import boards
from bullcow_host.simulator.script.player import Player, ScreenError
from support.flows import saved, secret

PHONE = boards.sized(240, 354, touch=True)


class Finger(Player):
    """Does by taps whatever chooses, enters or leaves. Only a cursor, which a finger has no need
    of, still moves by keys."""

    def press(self, *names):
        for name in names:
            screen = self.read()
            boxes = [box for _, box, effect in screen.targets if effect == (getattr(keys, name),)]
            if boxes:
                self.tap_box(*boxes[-1])
            elif name == "A" and screen.selected:
                self.tap(screen.selected)
            elif name in ("B", "START") and "menu" in [label for label, _, _ in screen.targets]:
                self.tap("menu")
            else:
                assert name in keys.BUTTONS[:4], f"no tap for {name} on {screen.lines}"
                super().press(name)

    def choose(self, label):
        self.tap(label)
        if self.read().confirming and label in self.read().labels:
            self.tap(label)

    def move_to_place(self, place):
        targets = self.read().targets
        self.tap_box(*next(box for _, box, effect in targets if effect == (keys.PICK, place)))

    def turn_to(self, digit):
        self.tap(digit)

    def dial(self, code):
        self.move_to_place(0)
        for digit in code:
            self.tap(digit)


def test_the_tour_is_played_by_taps():
    with HastyHandheld(PHONE, SEED, saves=veteran_saves()) as handheld:
        player = Finger(handheld)
        assert len(list(tour(player))) > 100 and player.lines()[0] == "bullcow"


def test_a_guess_is_its_digits_and_one_tap(switch_on):
    player = switch_on(board=PHONE)
    for label in "Solo", "Classic", *"56789", "erase", "9", "try":
        player.tap(label)
    assert player.lines()[1].startswith("1 5679 ") and player.read().code == "____"
    for label in *secret(player), "try":
        player.tap(label)
    assert saved(player).records and "You win" in player.lines()


def test_the_pads_show_only_while_they_are_wanted(switch_on):
    player = switch_on(board=PHONE)

    def pad():
        return {effect[0] for _, _, effect in player.read().targets} & {keys.DIGIT, keys.LETTER}

    for label, wanted in [("Table", set()), ("Scorekeeper", set()), ("Seat 1", {keys.LETTER})]:
        player.tap(label)
        assert pad() == wanted
    for label in *"ZOEX", "erase", "done":
        player.tap(label)
    assert "Seat 1 ZOE" in player.lines()
    player.tap("Start")
    assert pad() == {keys.DIGIT}


@pytest.mark.parametrize("board", ["pybadge", PHONE])
def test_a_double_tap_chooses_nothing_on_the_next_screen(switch_on, board):
    player = switch_on(board=board)
    x, y, width, height = next(box for label, box, _ in player.read().targets if label == "Puzzle")
    zoom = player.handheld.board.WIDTH / 160
    for _ in range(2):
        player.handheld.touch(int((x + width / 2) * zoom), int((y + height / 2) * zoom))
        player.handheld.advance(200)
    player.handheld.settle()
    assert player.read().title == "Puzzle" and player.read().selected == "Easy"


def test_a_board_with_buttons_takes_taps_too(switch_on):
    player = switch_on()
    for label in "Solo", "Hard mode", "Box 3", *"312":
        player.tap(label)
    assert player.read().code == "312"
    player.tap("try")
    assert saved(player).game.hard and len(saved(player).game.moves) == 1
    with pytest.raises(ScreenError, match=r"nothing here is labelled 'Solo'\. Tap one of: 1, 2"):
        player.tap("Solo")


@pytest.mark.parametrize("board", ["pybadge", PHONE])
def test_a_value_steps_by_its_arrows(switch_on, board):
    player = switch_on("Duel", board=board)
    player.tap("<")
    assert "Rounds < 3 >" in player.lines()
    player.tap(">")
    assert "Rounds < 5 >" in player.lines()


def test_a_board_that_is_never_tapped_loads_no_touch_code(switch_on):
    lost = {f"bullcow/ui/touch/{name}.py": "1 / 0" for name in ("__init__", "touch", "finder")}
    player = switch_on("Solo", "Classic", files=lost)
    player.enter("1234")
    assert player.lines()[1].startswith("1 1234 ")
