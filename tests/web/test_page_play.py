"""Hands, eyes and ears."""

import pytest

from bullcow.core.game.rules import PRESETS
from bullcow_dev.browser import PHONE
from support.web import moves_in, play_by_ear

CLASSIC = PRESETS[2]
THUMB = 44  # CSS pixels.
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .map((part) => part.getBoundingClientRect().toJSON()).filter((box) => box.width)"""
COUNT_PAINTS = """{
  globalThis.paints = 0;
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...values) {
    paints++;
    put.apply(this, values);
  };
}"""
HEAR_NOTES = """{
  globalThis.notes = 0;
  AudioParam.prototype.setTargetAtTime = (gain) => (notes += gain > 0);
}"""
GAMEPAD = """{
  globalThis.pad = { index: 0, axes: [0, 0], buttons: [{ pressed: false }] };
  navigator.getGamepads = () => [null, pad];
}"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_a_game_is_won_by_touch_and_by_ear(visit):
    visitor = visit(**PHONE)
    visitor.choose("Solo", "Classic")
    moves = play_by_ear(visitor, CLASSIC)
    assert len(moves) <= CLASSIC.tries and "place 1" not in visitor.text()


def test_the_one_file_plays_alone_and_asks_for_nothing(visit, folder, tmp_path):
    alone = (folder / "index.html").rename(tmp_path / "bullcow.html")
    visitor = visit(alone.as_uri())
    asked = []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.choose("Solo", "Classic")
    visitor.enter("1357")
    visitor.reload()
    assert "1 3 5 7" in visitor.text()
    assert [url for url in asked if not url.startswith(("blob:", "data:"))] == [alone.as_uri()]


@pytest.mark.parametrize("start", [(390, 780), (390, 664)], ids=["tall", "square"])
def test_everything_fits_and_nothing_overlaps_at_any_size(visit, start):
    page = visit(**PHONE | {"viewport": {"width": start[0], "height": start[1]}}).page
    page.evaluate("document.getElementById('share').hidden = false")
    phones = [(390, 780), (390, 664), (360, 560), (320, 520), (844, 340), (667, 330), (568, 300)]
    for width, height in [*phones, (768, 1000), (1024, 700), (1366, 620), (1920, 1000)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        boxes = page.evaluate(BOXES, "canvas, main button:not(#reread)")
        for index, box in enumerate(boxes):
            where = width, height, index
            assert min(box["left"], box["top"], width - box["right"]) > -1, where
            assert box["bottom"] <= height, where
            assert box["height"] >= (THUMB if height > 500 else 36) and box["width"] >= 28, where
            for other in boxes[:index]:
                across = min(box["right"], other["right"]) - max(box["left"], other["left"])
                down = min(box["bottom"], other["bottom"]) - max(box["top"], other["top"])
                assert min(across, down) < 1, where
        (canvas,) = page.evaluate(BOXES, "canvas")
        assert canvas["height"] >= 0.45 * height
        if (width, height) == start:
            assert canvas["width"] == pytest.approx(width, abs=1)


def test_every_control_has_a_name(visit):
    page = visit(**PHONE).page
    page.tap("#open-menu")
    for part in ("main", "#menu"):
        lines = page.locator(part).aria_snapshot().splitlines()
        buttons = [line for line in lines if "- button" in line]
        assert buttons and all('- button "' in line for line in buttons)


def test_a_move_of_the_cursor_says_little_and_the_whole_can_be_heard_again(visit):
    visitor = visit()
    visitor.choose("Solo", "Classic")
    visitor.press("9")
    last = visitor.page.locator("[aria-live] p").last
    assert last.text_content() == "Code 9 2 3 4, place 2."
    visitor.page.locator("#reread").press("Enter")
    assert all(line in last.text_content() for line in visitor.lines())


def test_a_picture_is_shown_before_it_is_read(visit):
    visitor = visit(script=COUNT_PAINTS, waiting=True)
    painted, text = visitor.page.evaluate("""() => {
      paints = 0;
      move(true, "DOWN");
      move(false, "DOWN");
      return [paints, document.getElementById("transcript").textContent];
    }""")
    assert painted and "Solo (selected)" in text
    visitor.settle()
    assert visitor.heard().endswith("Table (selected). 2 to 8 players or teams.")


def test_the_cursor_is_heard_on_wheels_that_have_words_between_them(visit):
    visitor = visit()
    visitor.choose("Mind reader", "Classic")
    visitor.press("RIGHT")
    assert visitor.heard().endswith("cows (selected).")


def test_the_keyboard_can_leave_the_game_and_work_the_buttons(visit):
    visitor = visit()
    visitor.page.keyboard.press("Shift+Tab")
    assert visitor.page.evaluate("document.activeElement.id") == "open-menu"
    home = visitor.text()
    visitor.page.get_by_role("button", name="A", exact=True).press("Enter")
    visitor.settle()
    assert "Classic" in visitor.text()
    visitor.press("B")
    assert visitor.text() == home


def test_after_the_mouse_has_opened_the_menu_enter_is_a_again(visit):
    visitor = visit()
    visitor.page.click("#open-menu")
    visitor.press("B", "A")
    assert "Classic" in visitor.text() and visitor.page.is_hidden("#menu")


def test_the_mouse_holds_a_key_until_it_repeats(visit):
    visitor = visit(waiting=True)
    visitor.choose("Solo", "Classic")
    visitor.page.hover("[data-key=UP]")
    visitor.page.mouse.down()
    visitor.page.locator("#transcript", has_text="Code 5").wait_for(state="attached")
    visitor.page.mouse.up()
    visitor.settle()
    before = visitor.text()
    visitor.page.wait_for_timeout(300)
    assert visitor.text() == before


def test_neither_a_stall_nor_a_long_rest_changes_what_a_key_does(visit):
    visitor = visit(waiting=True)
    visitor.choose("Solo", "Classic")
    skip = "{ const now = performance.now.bind(performance); performance.now = () => now() + 1e6 }"
    for _ in range(2):
        visitor.page.evaluate(f"{skip}; move(true, 'RIGHT'); {skip}; move(true, '!')")
        visitor.page.evaluate(f"{TWO_FRAMES}.then(() => move(false, 'RIGHT'))")
    visitor.settle()
    assert "place 3" in visitor.text()


def test_a_gamepad_plays(visit):
    visitor = visit(script=GAMEPAD, waiting=True)
    visitor.page.evaluate("dispatchEvent(new Event('gamepadconnected'))")

    def work(change, undo):
        visitor.page.evaluate(f"{change}; {TWO_FRAMES}.then(() => {{ {undo} }})")
        visitor.page.evaluate(TWO_FRAMES)
        visitor.settle()

    work("pad.buttons[0].pressed = true", "pad.buttons[0].pressed = false")
    assert "Classic (selected)" in visitor.text()
    work("pad.axes[1] = 0.9", "pad.axes[1] = 0.1")
    assert "Classic 0-9 (selected)" in visitor.text()


def test_sound_comes_after_a_touch_and_the_mute_lasts(visit):
    visitor = visit(script=HEAR_NOTES, **PHONE)
    visitor.choose("Solo", "Classic")
    visitor.enter("1234")
    assert visitor.page.evaluate("notes")
    visitor.page.tap("#mute")
    visitor.reload()
    visitor.enter("1243")
    assert visitor.page.evaluate("notes") == 0
    assert visitor.page.get_attribute("#mute", "aria-pressed") == "true"


def test_reduced_motion_leaves_out_the_frames_between(visit):
    paints = {}
    for motion in ("no-preference", "reduce"):
        visitor = visit(script=COUNT_PAINTS, reduced_motion=motion)
        visitor.choose("Solo", "Classic")
        play_by_ear(visitor, CLASSIC)
        paints[motion] = visitor.page.evaluate("paints")
        last = visitor.page.evaluate("document.querySelector('canvas').toDataURL()")
        assert paints.setdefault("last", last) == last
    assert paints["reduce"] < paints["no-preference"]


def test_an_idle_page_sets_no_timer(visit):
    visitor = visit(waiting=True)
    visitor.page.evaluate("globalThis.timers = 0; globalThis.setTimeout = () => timers++; null")
    visitor.page.wait_for_timeout(300)
    assert visitor.page.evaluate("timers") == 0


def test_a_crash_shows_the_firmwares_screen_and_a_restart_resumes(visit):
    visitor = visit()
    visitor.choose("Solo", "Classic")
    visitor.enter("1357")
    playing = moves_in(visitor.text())
    move = "([from, to]) => Module.FS.rename(`/drive/bullcow/${from}`, `/drive/bullcow/${to}`)"
    visitor.page.evaluate(move, ["scenes", "lost"])
    visitor.press("START")
    assert "ImportError" in visitor.heard() and "Traceback" in visit.errors.pop()
    visitor.page.evaluate(move, ["lost", "scenes"])
    visitor.press("A")
    assert playing and moves_in(visitor.text()) == playing


def test_a_browser_that_cannot_run_it_is_told_so(chromium, address):
    page = chromium.new_page()
    page.add_init_script("delete globalThis.DecompressionStream")
    page.goto(address)
    assert "could not start" in page.locator("#notice.shown").text_content()
    page.close()
