"""Hands, eyes and ears."""

from bullcow.core.game import challenge
from bullcow.core.game.rules import spell
from support.web import BOXES, SMALL_PHONE, TWO_FRAMES, moves_in, resize

THUMB = 44  # CSS pixels.
BUTTONS_ON = "localStorage['bullcow.buttons'] = 'true'"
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
  globalThis.pad = { index: 0, mapping: "standard", axes: [0, 0], buttons: [{ pressed: false }] };
  navigator.getGamepads = () => [null, pad];
}"""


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


def test_the_buttons_come_back_for_good_and_fit_any_window(visit):
    visitor = visit(**SMALL_PHONE)
    page = visitor.page
    assert page.is_hidden("#pad")
    visitor.tap("more")
    page.get_by_role("switch", name="buttons").tap()
    visitor.reload()
    page.tap("[data-key=A]")
    visitor.settle()
    assert visitor.lines()[-1] == "A: choose, B: back"
    phones = [(390, 780), (390, 664), (360, 560), (320, 520), (844, 340), (667, 330), (568, 300)]
    for width, height in [*phones, (768, 1000), (1024, 700), (1366, 620), (1920, 1000)]:
        resize(visitor, width, height)
        page.evaluate("document.getElementById('share').hidden = false")
        boxes = page.evaluate(BOXES, "canvas, nav button, #handheld button")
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


def test_a_move_of_the_cursor_says_little_and_the_whole_can_be_heard_again(visit):
    visitor = visit()
    visitor.choose("Solo", "Classic")
    visitor.press("9")
    last = visitor.page.locator("[aria-live] p").last
    assert last.text_content() == "Code 9 blank blank blank, place 2."
    visitor.page.locator("#reread").press("Enter")
    assert all(line in last.text_content() for line in visitor.lines())


def test_an_idle_page_sets_no_timer_and_a_picture_is_shown_before_it_is_read(visit):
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
    visitor.page.evaluate("globalThis.timers = 0; globalThis.setTimeout = () => timers++; null")
    visitor.page.wait_for_timeout(300)
    assert visitor.page.evaluate("timers") == 0


def test_the_mouse_and_any_keyboard_play_and_keys_have_their_own_names(visit):
    visitor = visit()
    page = visitor.page
    page.keyboard.press("Shift+Tab")
    assert page.evaluate("document.activeElement.id") == "more"
    page.keyboard.press("Enter")
    assert page.is_visible("#menu")
    visitor.press("B")
    page.click("#more")
    visitor.press("B", "A")  # After the mouse, Enter is the game's again.
    assert visitor.lines()[-1] == "Enter: choose, Escape: back" and page.is_hidden("#menu")
    visitor.tap("Pegs")
    for letter in "зπ":  # Cyrillic and Greek, on the key that is P elsewhere.
        page.dispatch_event("#screen", "keydown", {"key": letter, "code": "KeyP"})
        visitor.settle()
        assert visitor.lines()[0] == "Paused"
        visitor.tap("Resume")


def test_the_mouse_holds_a_button_until_it_repeats(visit):
    visitor = visit(script=BUTTONS_ON, waiting=True)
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


def test_a_gamepad_plays_starts_the_sound_and_never_sticks(visit):
    visitor = visit(script=GAMEPAD + HEAR_NOTES, waiting=True)
    visitor.page.evaluate("dispatchEvent(new Event('gamepadconnected'))")

    def work(*changes):
        for change in changes:
            visitor.page.evaluate(f"{change}; {TWO_FRAMES}")
        visitor.settle()

    work("pad.buttons[0].pressed = true", "pad.buttons[0].pressed = false")
    assert "Classic (selected)" in visitor.text() and visitor.page.evaluate("notes")
    assert visitor.lines()[-1] == "A: choose, B: back"
    work("pad.axes[1] = 0.9", "pad.axes[1] = 0.1")
    assert "Classic 0 to 9 (selected)" in visitor.text()
    work("pad = { ...pad, index: 1, mapping: '', axes: [0, -1] }")
    assert "Classic 0 to 9 (selected)" in visitor.text()
    work("pad.axes[1] = 1")
    visitor.page.wait_for_timeout(400)  # A key that was held would have repeated.
    assert "Pegs (selected)" in visitor.text()


def test_sound_comes_after_a_touch_and_the_mute_lasts(visit):
    visitor = visit(script=HEAR_NOTES, **SMALL_PHONE)
    visitor.tap("Solo", "back", "more")
    assert visitor.page.evaluate("notes")
    visitor.page.get_by_role("switch", name="Mute").tap()
    visitor.reload()
    visitor.tap("Solo", "back")
    assert visitor.page.evaluate("notes") == 0


def test_reduced_motion_leaves_out_the_frames_between(visit, address):
    paints = {}
    for motion in ("no-preference", "reduce"):
        visitor = visit(address + "#challenge=7", script=COUNT_PAINTS, reduced_motion=motion)
        visitor.enter(spell(challenge.secret(7)))
        paints[motion] = visitor.page.evaluate("paints")
        last = visitor.page.evaluate("document.querySelector('canvas').toDataURL()")
        assert paints.setdefault("last", last) == last
    assert paints["reduce"] < paints["no-preference"]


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
    assert "could not start" in page.locator("#question[open]").text_content()
    page.close()
