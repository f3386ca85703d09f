"""Today's challenge, its card, and links."""

from datetime import date

import pytest

from bullcow.core.game import challenge
from bullcow.core.game.rules import BULL, spell
from bullcow_dev.browser import PHONE
from support.web import moves_in, play_by_ear

DAY = date(2028, 3, 1)  # After a leap day.
TODAY = f"{challenge.of_day((DAY - date(2000, 1, 1)).days):04}"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def shared(visitor):
    visitor.page.click("#share")
    visitor.page.wait_for_selector("#notice.shown")
    return visitor.page.evaluate("navigator.clipboard.readText()").splitlines()


def test_today_is_one_tap_and_its_card_leads_a_friend_to_the_same_code(visit, address):
    visitor = visit(day=DAY, permissions=CLIPBOARD, **PHONE)
    assert visitor.page.is_hidden("#share")
    visitor.page.tap("#today")
    visitor.settle()
    assert TODAY in visitor.heard()
    moves = play_by_ear(visitor, challenge.RULES)
    assert "Share" in visitor.heard()
    title, *rows, link = shared(visitor)
    assert title.startswith(f"bullcow daily {TODAY} (1 Mar 2028): cracked in {len(moves)} tries")
    assert [row.count("🔴") * BULL + row.count("⚪") for row in rows] == [a for _, a in moves]
    assert {len(row) for row in rows} == {challenge.RULES.places}
    assert link == f"{address}#challenge={TODAY}"
    visitor.reload()
    visitor.page.tap("#today")
    visitor.settle()
    assert shared(visitor) == [title, *rows, link]
    assert play_by_ear(visit(link), challenge.RULES) == moves


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_is_the_devices_own_day(visit, address, zone):
    assert TODAY in visit(address + "#today", day=DAY, timezone_id=zone).text()


def test_a_files_card_has_no_link_and_is_shown_if_it_cannot_be_copied(visit, folder):
    refuse = "navigator.clipboard.writeText = () => Promise.reject(Error())"
    visitor = visit((folder / "index.html").as_uri() + "#challenge=7", script=refuse)
    visitor.enter(spell(challenge.secret(7)))
    visitor.page.click("#share")
    visitor.page.wait_for_selector("#notice.shown")
    _, title, row = visitor.notice().splitlines()
    assert title.startswith("bullcow challenge 0007: cracked in 1 try") and row == "🔴" * 4


def test_a_replay_is_shared_as_one(visit, address):
    visitor = visit(address + "#challenge=7", permissions=CLIPBOARD)
    visitor.enter(spell(challenge.secret(7)))
    visitor.page.goto("about:blank")
    visitor.visit(address + "#challenge=7")
    visitor.enter(spell(challenge.secret(7)))
    assert shared(visitor)[0] == "bullcow challenge 0007 (a replay): cracked in 1 try"


@pytest.mark.parametrize("link", ["#puzzle=2001", "#challenge=7", "#today"])
def test_a_link_spares_the_game_under_way(visit, address, link):
    visitor = visit()
    visitor.choose("Solo", "Classic")
    visitor.enter("1357")
    playing = visitor.text()
    visitor.page.goto("about:blank")
    visitor.visit(address + link)
    assert visitor.text() != playing and not visitor.notice()
    visitor.press("START")
    visitor.choose("Quit", "Continue")
    assert moves_in(visitor.text()) == moves_in(playing)
    visitor.reload()
    assert moves_in(visitor.text()) == moves_in(playing)


def test_a_link_opens_in_a_page_that_is_running_and_a_bad_one_gets_a_message(visit, address):
    visitor = visit()
    home = visitor.text()
    for link, words in [
        ("#puzzle=9999", "There is no puzzle 9999"),
        ("#challenge=999999999", "There is no challenge 999999999"),
        *(
            (bad, "names no")
            for bad in ("#challenge=-1", "#puzzle=", "#<b>", "#puzzle=" + "9" * 30)
        ),
    ]:
        visitor.visit(address + link)
        visitor.page.wait_for_selector("#notice.shown")
        assert words in visitor.notice() and visitor.text() == home
        visitor.page.click("#notice-close")
    visitor.visit(address + "#puzzle=2001")
    visitor.page.locator("#transcript", has_text="2001").wait_for(state="attached")
