"""Every screen at every size: nothing is clipped, and no text touches other ink."""

import pytest

from bullcow.ui.paint.layout import Layout
from bullcow_dev import monkey
from bullcow_dev.gallery import states
from bullcow_dev.layout_faults import SIZES, TOUCH_SIZES, faults, small_targets
from bullcow_host import boards


@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
def test_nothing_is_clipped_overlaps_or_touches(size):
    found = [
        f"{name}: {fault}"
        for name, handheld in states(boards.sized(*size))
        for fault in faults(handheld.layers(), *size)
    ]
    assert found == []


@pytest.mark.parametrize("size", TOUCH_SIZES, ids="{0[0]}x{0[1]}".format)
def test_a_touch_screen_is_as_clean_and_its_targets_suit_a_finger(size):
    found = [
        f"{name}: {fault}"
        for name, handheld in states(boards.sized(*size, touch=True))
        for fault in (
            *faults(handheld.layers(), *size, True),
            *small_targets(handheld.describe(), Layout(*size, True)),
        )
    ]
    assert found == []


def test_every_board_s_size_is_swept():
    assert {(board.WIDTH, board.HEIGHT) for board in boards.supported().values()} <= set(SIZES)


@pytest.mark.parametrize(
    ("drawing", "complaint"),
    [
        (lambda screen: screen.text(150, 40, "wide"), "is clipped"),
        (lambda screen: (screen.text(0, 40, "one"), screen.text(6, 44, "two")), "overlaps"),
        (lambda screen: (screen.text(0, 40, "5678"), screen.text(24, 40, "840")), "touches"),
        (lambda screen: (screen.text(0, 40, "gap"), screen.text(0, 50, "TOP")), "touches"),
        (lambda screen: (screen.box(0, 30, 20, 30), screen.text(6, 40, "spills")), "edge of a box"),
    ],
)
def test_the_check_sees_each_fault(switch_on, drawing, complaint):
    player = switch_on("Duel")
    player.handheld.module("bullcow.scenes.menus.duel").Duel.view = staticmethod(drawing)
    player.press("DOWN")
    assert [complaint in fault for fault in faults(player.handheld.layers(), 160, 128)] == [True]


def test_the_tour_visits_every_scene(toured):
    visited = {scene.partition(".")[2] for scene in toured[0].circuit.panel.scenes}
    beyond_keys = {"newer", "challenge", "link", "calibrate"}
    assert set(monkey.scenes()) - visited == beyond_keys
