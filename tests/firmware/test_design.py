"""What docs/design.md promises, and warns of."""

import re

from support import TESTS
from support.static import SOURCES

MANUAL = (TESTS.parent / "docs" / "design.md").read_text(encoding="utf-8")
MODE, ROW, SCREEN, PART = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


def solo_menu_with(row):
    anchor = 'Item("Challenge"'
    menu = SOURCES["scenes/menus/solo.py"].replace(anchor, f"{row}, {anchor}")
    return {"bullcow/scenes/menus/solo.py": menu}


def test_the_example_mode_plays_and_resumes(switch_on):
    files = {"bullcow/modes/sudden_death.py": MODE, **solo_menu_with(ROW)}
    player = switch_on("Solo", "Sudden death", "Classic", files=files)
    player.enter("1234")
    player.power()
    assert player.lines()[0] == "Sudden death Try 2/4"


def test_the_example_screen_speaks_and_takes_a_tap(switch_on):
    files = {"bullcow/scenes/menus/about.py": SCREEN, "bullcow/ui/parts/button.py": PART}
    files |= solo_menu_with('Item("About", "", Go("menus.about"))')
    player = switch_on("Solo", "About", files=files)
    assert player.lines() == ["About", "Made of bulls", "and of cows", "Moo", "A done"]
    player.tap("Moo")
    assert player.lines()[0] == "bullcow"


def test_an_emptied_group_is_not_used_again(switch_on):
    """CircuitPython can free what is left of its list: see "Writing for the board"."""
    player = switch_on()
    root = player.handheld.module("bullcow.device.wiring").DISPLAY.root_group
    before = [root[depth] for depth in range(len(root))]
    player.choose("Solo")
    assert len(root) == len(before)
    assert not any(root[depth] is group for depth, group in enumerate(before))
