"""Nothing that a player has done is lost: to a reload, a tab, an update or a wrong file."""

import random
import zipfile
from pathlib import Path

import pytest

from bullcow.saves import record
from bullcow_dev import browser, tour
from bullcow_dev.autoplay import shown_moves
from bullcow_host.flash import archive
from bullcow_host.web import command, drive, site
from support.web import SMALL_PHONE, moves_in

FORMAT_1 = Path(__file__).parents[1] / "saves" / "format-1"
STORED = "localStorage.getItem('bullcow.saves')"
OFFLINE_READY = """new Promise((done) => {
  navigator.serviceWorker.oncontrollerchange = () => done();
  if (navigator.serviceWorker.controller) done();
})"""
TRY_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((done) => installing.addEventListener("statechange", done));
  return installing.state;
}"""


def under_way(visitor):
    """Starts a game, and returns its first move."""
    visitor.choose("Solo", "Classic")
    visitor.enter("1357")
    moves = moves_in(visitor.text())
    assert len(moves) == 1
    return moves


def download(visitor, button):
    visitor.page.click("#more")
    if button == "#zip":
        visitor.page.click("text=Put it on your board")
    with visitor.page.expect_download() as started:
        visitor.page.click(button)
    return started.value.path()


def offer(visitor, content):
    visitor.page.click("#more")
    with visitor.page.expect_file_chooser() as chooser:
        visitor.page.click("#restore")
    chooser.value.set_files({"name": "mine.bin", "mimeType": "a/b", "buffer": content})
    return visitor.question()


def test_a_save_that_was_put_off_is_made_on_leaving(visit):
    visitor = visit(waiting=True)
    visitor.choose("Settings")
    before = visitor.page.evaluate(STORED)
    visitor.page.evaluate("move(true, 'RIGHT'); dispatchEvent(new Event('pagehide'))")
    assert visitor.page.evaluate(STORED) != before


def test_two_tabs_take_turns(visit):
    first = visit()
    under_way(first)
    second = visit(beside=first)
    first.enter("2468")
    stored = first.page.evaluate(STORED)
    second.page.evaluate("dispatchEvent(new Event('pagehide'))")
    second.press("A")
    assert second.page.evaluate(STORED) == stored and "other tab" in second.notice()
    assert moves_in(second.text()) == moves_in(first.text())


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("Object.defineProperty(window, 'localStorage', { get() { throw Error(); } })", "refuses"),
        (
            "Storage.prototype.setItem = () => {throw new DOMException('', 'QuotaExceededError')}",
            "full",
        ),
    ],
)
def test_with_no_storage_it_says_so_and_plays_on(visit, switch_on, script, words):
    visitor = visit(script=script)
    if words == "full":
        visitor.press("A", "A")  # The first save is of a new game.
    assert words in visitor.question()
    visitor.page.click("#answers >> text=Play on")
    if words != "full":
        visitor.press("A", "A")
    visitor.enter("1357")
    moves = moves_in(visitor.text())
    backup = download(visitor, "#back-up").read_bytes()
    assert shown_moves(switch_on(saves=backup)) == moves != []


@pytest.mark.parametrize("stored", ["not base64!", "c2hvcnQ="])
def test_damaged_storage_gives_a_new_start(visit, stored):
    visitor = visit(script=f"localStorage['bullcow.saves'] ??= '{stored}'")
    if "!" in stored:
        assert "damaged" in visitor.question()
        visitor.press("A")
    moves = under_way(visitor)
    visitor.reload()
    assert moves_in(visitor.text()) == moves


def test_a_boards_saves_from_1_0_0_restore_after_a_question(visit, switch_on):
    sample = (FORMAT_1 / "solo.bin").read_bytes()
    saves = (bytes(record.offset(0)) + sample).ljust(36 * 1024, b"\0")
    visitor = visit()
    moves = under_way(visitor)
    offer(visitor, saves)
    visitor.page.click("text=Keep mine")
    visitor.reload()
    assert moves_in(visitor.text()) == moves
    offer(visitor, saves)
    visitor.page.click("#answers >> text=Replace")
    visitor.reload()
    wanted = shown_moves(switch_on(board=drive.board(), saves=saves))
    assert wanted and moves_in(visitor.text()) == wanted


def test_a_wrong_file_is_refused_and_changes_nothing(visit):
    visitor = visit()
    under_way(visitor)
    before = visitor.page.evaluate(STORED), visitor.text()
    good = tour.veteran_saves()
    wrong = [
        (b"", "is not"),
        (b"hello", "is not"),
        (good[:-1], "is not"),
        (bytes(len(good)), "is not"),
        (bytes(2 << 20), "is not"),
        (random.Random(1).randbytes(len(good)), "is not"),
        (tour.save_file(b"\xff" * 300), "is not"),
        (tour.save_file(b"later", record.FORMAT + 1), "newer"),
    ]
    for content, words in wrong:
        answer = offer(visitor, content)
        assert words in answer and "Nothing was changed" in answer
        visitor.press("B")
        assert (visitor.page.evaluate(STORED), visitor.text()) == before
    visitor.enter("2468")
    visitor.reload()
    assert visitor.page.evaluate(STORED) != before[0]


def test_it_plays_with_its_host_gone(visit, folder):
    with browser.serving(folder) as address:
        visitor = visit(address)
        moves = under_way(visitor)
        visitor.page.evaluate(OFFLINE_READY)
    visitor.page.context.set_offline(True)
    visitor.visit(address + "index.html?from=home")
    visitor.visit(address)
    assert moves_in(visitor.text()) == moves


def test_chromium_would_install_it_and_the_zip_is_the_one_that_flash_writes(visit):
    visitor = visit()
    with zipfile.ZipFile(download(visitor, "#zip")) as offered:
        content = {name: offered.read(name) for name in offered.namelist()}
    assert content == archive.entries(site.zipped())
    page = visitor.page
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["data"] and not manifest["errors"]
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_an_app_that_safari_installs_takes_the_progress_over(visit):
    clipboard = {"permissions": ["clipboard-read", "clipboard-write"], **SMALL_PHONE}
    safari = visit(script="navigator.standalone = false", **clipboard)
    moves = under_way(safari)
    safari.tap("menu", "Settings", "More")
    safari.page.tap("text=Copy my progress")
    safari.page.wait_for_selector("#notice:not(:empty)")
    copied = safari.page.evaluate("navigator.clipboard.readText()")

    app = visit(script="navigator.standalone = true", **clipboard)
    assert "Played in Safari" in app.question()
    for text, outcome in [("a shopping list", "No progress was pasted"), (copied, "restored")]:
        app.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        app.page.tap("#answers >> text=Paste")
        app.page.wait_for_selector(f"text={outcome}")
    app.reload()
    assert moves_in(app.text()) == moves and app.page.is_hidden("#question")


def test_a_new_version_arrives_whole_and_the_game_goes_on(visit, folder, built):
    visitor = visit()
    moves = under_way(visitor)
    visitor.page.evaluate(OFFLINE_READY)
    stamp = visitor.page.get_attribute("meta[name=build]", "content").encode()
    newer = {name: data.replace(stamp, b"newer-build") for name, data in built.items()}
    command.write(newer | {site.INDEX: built[site.INDEX]}, folder)  # An upload, half done.
    assert visitor.page.evaluate(TRY_UPDATE) == "redundant"
    command.write(newer, folder)
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    visitor.page.click("#more")
    with visitor.page.expect_navigation():
        visitor.page.get_by_role("button", name="Update").click()
    visitor.page.wait_for_selector("meta[content=newer-build]", state="attached")
    visitor.settle()
    assert moves_in(visitor.text()) == moves
    assert len(visitor.page.evaluate("caches.keys()")) == 1
