"""The page on a phone, by real touches."""

import random

import pytest

from bullcow.core.game.rules import PRESETS
from bullcow_dev.browser import touch_screen
from support.web import BOXES, SMALL_PHONE, moves_in, play_by_ear, resize

CLASSIC = PRESETS[2]
THUMB = 44  # CSS pixels.
ON_SPARE = "history.state !== null"
HOLD_CLOCK = """{
  const real = performance.now.bind(performance);
  let last = 0;
  performance.now = () => (globalThis.held ? last : (last = real()));
}"""
GO_BACK = """async () => {
  const moved = () => new Promise((done) => addEventListener("popstate", done, { once: true }));
  const forward = history.forward.bind(history);
  let returning;
  history.forward = () => ((returning = moved()), forward());
  history.back();
  await moved();
  await returning;
  delete history.forward;
  await idle();
}"""


def touch(visitor, *steps):
    """Each step is a kind of touch event, and its fingers. They are sent with no wait between."""
    session = visitor.page.context.new_cdp_session(visitor.page)
    for number, (kind, *points) in enumerate(steps):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": fingers, "timestamp": visitor.clock + number / 20}
        session.send("Input.dispatchTouchEvent", event)
    visitor.clock += len(steps)
    visitor.page.evaluate("held = false")
    visitor.settle()


@pytest.fixture
def phone(visit):
    def start(options=SMALL_PHONE, **more):
        visitor = visit(**options | more)
        visitor.clock = visitor.page.evaluate("Date.now() / 1000")
        return visitor

    return start


def test_a_game_is_won_by_touch_and_by_ear_and_every_target_fits_a_thumb(phone):
    visitor = phone()
    for label in "Solo", "Classic", "menu", "Settings", "back", "Resume":
        visitor.tap(label)
        boxes = visitor.page.evaluate(BOXES, "main button:not(#reread)")
        assert boxes and min(min(box["width"], box["height"]) for box in boxes) >= THUMB
    moves = play_by_ear(visitor, CLASSIC)
    assert len(moves) <= CLASSIC.tries and "You win" in visitor.text()


def test_it_fills_any_window_and_keeps_a_half_typed_guess(phone):
    visitor = phone()
    visitor.tap("Solo", "Classic", *"1357", "try", *"24")
    moves = moves_in(visitor.text())
    upright = [(390, 664), (412, 823), (320, 460), (768, 950)]
    for width, height in [*upright, (750, 342), (568, 300), (1024, 690), (375, 553)]:
        resize(visitor, width, height)
        (canvas,) = visitor.page.evaluate(BOXES, "canvas")
        assert 0.9 * width <= canvas["width"] <= width, (width, height)
        assert 0.98 * height <= canvas["height"] <= height + 0.01, (width, height)
        assert moves_in(visitor.text()) == moves and "Code 2 4 blank blank" in visitor.text()
    session = visitor.page.context.new_cdp_session(visitor.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    resize(visitor, 390, 844)
    (canvas,) = visitor.page.evaluate(BOXES, "canvas")
    assert 47 <= canvas["top"] < 52 and 805 < canvas["bottom"] <= 810
    visitor.tap(*"68", "try")
    assert len(moves_in(visitor.text())) == 2


def test_no_screen_minds_being_turned(phone):
    visitor, rng = phone(), random.Random(1)
    for turn in range(12):
        for _ in range(3):
            visitor.tap(
                rng.choice([label for label in visitor.targets() if label.lower() != "more"])
            )
        title = visitor.lines()[0]
        resize(visitor, *[(667, 331), (375, 553)][turn % 2])
        assert visitor.lines()[0] == title


def test_a_double_tap_neither_zooms_nor_acts_twice(phone):
    # The game's clock is held during the taps, so that a slow machine cannot part them.
    visitor = phone(script=HOLD_CLOCK, waiting=True)

    def double_tap(label):
        visitor.page.evaluate("held = true")
        touch(visitor, *[("touchStart", visitor.middle(label)), ("touchEnd",)] * 2)

    double_tap("more")
    assert visitor.page.is_visible("#menu") and not visitor.page.locator("details[open]").count()
    visitor.press("B")
    double_tap("Puzzle")
    assert visitor.lines()[0] == "Puzzle"
    visitor.tap("back", "Solo", "Classic", *"1357")
    double_tap("try")
    assert len(moves_in(visitor.text())) == 1
    assert visitor.page.evaluate("visualViewport.scale") == 1


def test_fingers_may_slip_overlap_swipe_or_be_taken_away(phone):
    visitor = phone(touch_screen(667, 331, 1))
    visitor.tap("Solo")
    x, y = visitor.middle("Pegs")
    touch(visitor, ("touchStart", (x, y)), ("touchMove", (x, y - 90)), ("touchEnd",))
    assert "Hard mode" in visitor.text() and "Box 3" not in visitor.text()
    visitor.tap("Up", "Classic")
    one, two, nine = map(visitor.middle, "129")
    touch(visitor, ("touchStart", nine), ("touchCancel",))
    touch(visitor, ("touchStart", nine), ("touchMove", one), ("touchEnd",))
    touch(visitor, ("touchStart", one), ("touchMove", (one[0] + 20, one[1])), ("touchEnd",))
    assert "Code 1 blank blank blank" in visitor.text()
    touch(visitor, ("touchStart", two), ("touchStart", two, nine), ("touchEnd",))
    assert "Code 1 2 9 blank" in visitor.text() and not visitor.page.locator(".glow").count()


def test_a_screen_reader_finds_named_buttons_that_keep_its_focus(phone):
    visitor = phone()

    def activate(name):
        visitor.page.get_by_role("button", name=name, exact=True).dispatch_event("click")
        visitor.settle()

    activate("Settings")
    assert not [line for line in visitor.lines() if line.startswith(("Screen", "LEDs", "Self"))]
    visitor.page.get_by_role("button", name="Volume: Next").focus()
    activate("Volume: Next")
    assert "Volume (selected) is 4" in visitor.heard()
    assert visitor.page.evaluate("document.activeElement.ariaLabel") == "Volume: Next"
    for name in "back", "Solo", "Classic", "Place 3", "7":
        activate(name)
    assert "Code blank blank 7 blank" in visitor.text()
    visitor.tap("menu", "Settings", "More")
    lines = visitor.page.locator("#menu").aria_snapshot().splitlines()
    controls = [line for line in lines if "- button" in line or "- switch" in line]
    assert controls and all(' "' in line for line in controls)


def test_back_goes_back_takes_no_answer_back_and_then_leaves(phone):
    visitor = phone()
    page, home = visitor.page, visitor.text()
    visitor.tap("more")
    page.evaluate(GO_BACK)
    assert page.is_hidden("#menu") and not page.evaluate(ON_SPARE)
    visitor.tap("Solo", "Custom")
    page.evaluate(GO_BACK)
    assert visitor.lines()[0] == "Solo: rules"
    page.evaluate(GO_BACK)
    assert visitor.text() == home and not page.evaluate(ON_SPARE)
    visitor.tap("Records", "back")
    page.wait_for_function(f"() => !({ON_SPARE})")

    visitor.tap("Mind reader", "Classic", "answer")
    answered = visitor.text()
    page.evaluate(GO_BACK)
    assert visitor.lines()[0] == "Paused"
    page.go_back()
    assert page.url == "about:blank"
    page.go_forward()
    visitor.settle()
    assert moves_in(visitor.text()) == moves_in(answered) != []
