"""Today's challenge, its card, and links."""

from datetime import date

import pytest

from bullcow.core.game import challenge
from bullcow.core.game.rules import BULL, spell
from support.web import BOXES, SMALL_PHONE, moves_in, play_by_ear

DAY = date(2028, 3, 1)  # After a leap day.
TODAY = f"{challenge.of_day((DAY - date(2000, 1, 1)).days):04}"
HEADER = 18  # Its height, in the display's pixels.
HURRY = """{
  const later = setTimeout;
  globalThis.setTimeout = (action, wait) => later(action, wait === 5000 ? 50 : wait);
}"""
SHARE_SHEET = """navigator.share = async ({ text }) => {
  if (navigator.userActivation.isActive) globalThis.shared = text;
}"""


def follow(visitor, link):
    """In the page that is running."""
    changed = "new Promise((done) => addEventListener('hashchange', done)).then(idle)"
    visitor.page.evaluate(f"(link) => {{ location.hash = link; return {changed} }}", link)


def test_today_is_one_tap_and_its_card_leads_a_friend_to_the_same_code(visit, address):
    visitor = visit(day=DAY, script=SHARE_SHEET, **SMALL_PHONE)
    visitor.tap("today")
    assert TODAY in visitor.heard()
    moves = play_by_ear(visitor, challenge.RULES)
    assert "share" in visitor.heard()
    visitor.tap("share")
    title, *rows, link = visitor.page.evaluate("shared").splitlines()
    assert title.startswith(f"bullcow daily {TODAY} (1 Mar 2028): cracked in {len(moves)} tries")
    assert [row.count("🔴") * BULL + row.count("⚪") for row in rows] == [a for _, a in moves]
    assert {len(row) for row in rows} == {challenge.RULES.places}
    assert link == f"{address}#challenge={TODAY}"
    visitor.reload()
    visitor.tap("today", "share")
    assert visitor.page.evaluate("shared").splitlines() == [title, *rows, link]
    assert play_by_ear(visit(link), challenge.RULES) == moves


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_is_the_devices_own_day(visit, address, zone):
    assert TODAY in visit(address + "#today", day=DAY, timezone_id=zone).text()


def test_with_no_share_sheet_a_card_is_copied_or_else_shown_and_a_files_has_no_link(visit, folder):
    visitor = visit((folder / "index.html").as_uri() + "#challenge=7")
    page = visitor.page
    assert page.is_hidden("#share")
    visitor.enter(spell(challenge.secret(7)))
    assert "Share" in visitor.heard()
    page.evaluate("void (navigator.clipboard.writeText = async (text) => (self.copied = text))")
    page.click("#share")
    assert "copied" in visitor.notice()
    page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(Error()))")
    page.click("#share")
    assert page.evaluate("copied") in visitor.question()
    title, row = page.evaluate("copied").splitlines()
    assert title.startswith("bullcow challenge 0007: cracked in 1 try") and row == "🔴" * 4


def test_a_replay_is_shared_as_one(visit, address):
    visitor = visit(address + "#challenge=7", script=SHARE_SHEET)
    visitor.enter(spell(challenge.secret(7)))
    follow(visitor, "#challenge=7")
    visitor.enter(spell(challenge.secret(7)))
    visitor.page.click("#share")
    title = visitor.page.evaluate("shared").splitlines()[0]
    assert title == "bullcow challenge 0007 (a replay): cracked in 1 try"


def test_a_link_spares_the_game_under_way(visit, address):
    visitor = visit()
    visitor.choose("Solo", "Classic")
    visitor.enter("1357")
    playing = visitor.text()
    for link in "#puzzle=2001", "#challenge=7", "#today":
        follow(visitor, link)
        assert visitor.text() != playing and not visitor.notice()
        visitor.press("START")
        visitor.choose("Quit", "Continue")
        assert moves_in(visitor.text()) == moves_in(playing)
    visitor.reload()
    assert moves_in(visitor.text()) == moves_in(playing)


def test_a_link_opens_in_a_page_that_is_running_and_a_bad_one_gets_a_brief_notice(visit):
    visitor = visit(**SMALL_PHONE)
    home = visitor.text()
    for link, words in [
        ("#puzzle=9999", "There is no puzzle 9999"),
        ("#challenge=999999999", "There is no challenge 999999999"),
        *(
            (bad, "names no")
            for bad in ("#challenge=-1", "#puzzle=", "#<b>", "#puzzle=" + "9" * 30)
        ),
    ]:
        follow(visitor, link)
        assert words in visitor.notice() and visitor.text() == home
    follow(visitor, "#puzzle=2001")
    assert "2001" in visitor.text()
    (notice,) = visitor.page.evaluate(BOXES, "#notice")
    assert notice["bottom"] <= HEADER * 553 / 354 + 0.1
    visitor.page.evaluate(HURRY + "; null")
    follow(visitor, "#bad")
    visitor.page.wait_for_selector("#notice:empty", state="attached", timeout=2000)
