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
from support.web import moves_in

FORMAT_1 = Path(__file__).parents[1] / "saves" / "format-1"
STORED = "localStorage.getItem('bullcow.saves')"
OFFLINE_READY = """new Promise((done) => {
  navigator.serviceWorker.oncontrollerchange = () => done();
  if (navigator.serviceWorker.controller) done();
})"""


def under_way(visitor):
    """Starts a game, and returns its first move."""
    visitor.choose("Solo", "Classic")
    visitor.enter("1357")
    moves = moves_in(visitor.text())
    assert len(moves) == 1
    return moves


def download(visitor, button):
    visitor.page.click("#open-menu")
    if button == "#zip":
        visitor.page.click("text=Put it on your board")
    with visitor.page.expect_download() as started:
        visitor.page.click(button)
    return started.value.path()


def offer(visitor, content):
    visitor.page.click("#open-menu")
    with visitor.page.expect_file_chooser() as chooser:
        visitor.page.click("#restore")
    chooser.value.set_files({"name": "mine.bin", "mimeType": "a/b", "buffer": content})
    visitor.page.wait_for_selector("#menu", state="hidden")


def test_a_reload_resumes_the_game(visit):
    visitor = visit()
    moves = under_way(visitor)
    visitor.reload()
    assert moves_in(visitor.text()) == moves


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
    moves = under_way(visitor)
    assert words in visitor.notice()
    backup = download(visitor, "#back-up").read_bytes()
    assert shown_moves(switch_on(saves=backup)) == moves


@pytest.mark.parametrize("stored", ["not base64!", "c2hvcnQ="])
def test_damaged_storage_gives_a_new_start(visit, stored):
    visitor = visit(script=f"localStorage['bullcow.saves'] ??= '{stored}'")
    assert ("damaged" in visitor.notice()) == ("!" in stored)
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
    visitor.page.click("#replace")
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
        offer(visitor, content)
        assert words in visitor.notice() and "Nothing was changed" in visitor.notice()
        visitor.page.click("#notice-close")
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


def test_chromium_would_install_it(visit):
    page = visit().page
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["data"] and not manifest["errors"]
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_new_version_arrives_and_the_game_goes_on(visit, folder, monkeypatch):
    visitor = visit()
    moves = under_way(visitor)
    visitor.page.evaluate(OFFLINE_READY)
    monkeypatch.setattr(site, "VERSION", "99.0")
    command.write(site.files(), folder)
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with visitor.page.expect_navigation():
        visitor.page.get_by_role("button", name="Update").click()
    visitor.settle()
    assert visitor.page.get_attribute("meta[name=generator]", "content") == "bullcow 99.0"
    assert moves_in(visitor.text()) == moves
    assert len(visitor.page.evaluate("caches.keys()")) == 1


def test_the_zip_is_the_one_that_flash_writes(visit):
    with zipfile.ZipFile(download(visit(), "#zip")) as offered:
        content = {name: offered.read(name) for name in offered.namelist()}
    assert content == archive.entries(site.zipped())
