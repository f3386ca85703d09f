import base64
import json
import os
import shutil

import pytest

from bullcow_dev import browser
from bullcow_host.web import command, runtime, site

UNWANTED = (
    # Each new profile would start renderers for its address bar, and one in reserve.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's own, of which these hold up input or use the network.
    *("PaintHolding", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    *("HttpsUpgrades", "MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying"),
    *("LensOverlay", "AimEnabled", "PreconnectToSearch"),
)


def need(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {what} on the PATH")


@pytest.fixture(scope="session")
def built():
    """The site's files."""
    need(shutil.which("npm") or runtime.cache_file().exists(), "npm")
    return site.files()


@pytest.fixture(scope="module")  # Playwright keeps an event loop, which must not outlive these.
def chromium():
    need(browser.find(), "chromium")
    with browser.chromium("--disable-features=" + ",".join(UNWANTED)) as started:
        yield started


@pytest.fixture
def folder(built, tmp_path):
    command.write(built, tmp_path / "some" / "path")
    return tmp_path / "some" / "path"


@pytest.fixture
def address(folder, tmp_path):
    with browser.serving(tmp_path) as root:
        yield root + "some/path/"


@pytest.fixture
def visit(chromium, address):
    """Opens the page in a new profile, or in another tab of `beside`'s. Any error in the page
    or in the firmware fails the test, unless that takes it out of `visit.errors`."""
    contexts = []

    def note(message):
        if message.type == "error" or "Traceback" in message.text:
            start.errors.append(message.text)

    def start(
        url=address, *, script="", saves=b"", beside=None, waiting=False, day=browser.DAY, **options
    ):
        if not beside:
            contexts.append(chromium.new_context(**options))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: start.errors.append(str(error)))
        page.on("console", note)
        if saves:
            stored = json.dumps(base64.b64encode(saves).decode())
            page.add_init_script(f"localStorage['bullcow.saves'] ??= {stored}")
        page.add_init_script("crypto.getRandomValues = (bytes) => bytes.fill(1);" + script)
        if not waiting:
            page.add_init_script(browser.NO_WAITING)
        visitor = browser.Visitor(page, touch=options.get("has_touch", False), day=day)
        visitor.visit(url)
        return visitor

    start.errors = []
    yield start
    for context in contexts:
        context.close()
    assert not start.errors
