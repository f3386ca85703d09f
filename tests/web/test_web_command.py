"""`bullcow web`, with no browser."""

import io
import os
import re
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from bullcow_host import cli
from bullcow_host.web import runtime, site

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a shell and signals")


@pytest.fixture
def uncached(tmp_path, monkeypatch):
    """An empty cache, and a PATH with only the `npm` that this is called with."""
    monkeypatch.setattr(runtime, "cache_file", lambda: tmp_path / "cache" / "runtime.tgz")
    monkeypatch.setenv("PATH", str(tmp_path))

    def make_npm(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return make_npm


def test_it_writes_a_small_page_with_its_licences_and_can_write_it_again(built, tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    for _ in range(2):
        assert cli.main(["web", "--out", str(tmp_path)]) == 0
    written = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert written == built | {"mine.txt": b"mine"}
    page = built[site.INDEX]
    assert len(page) < 1_200_000
    for holder in (b"The bullcow authors", b"Damien P. George", b"Adafruit Industries"):
        assert holder in page


@pytest.mark.parametrize("name", ["index.html", "worker.js"])
def test_it_spares_someone_elses_site(built, tmp_path, capsys, name):
    (tmp_path / name).write_text("mine")
    assert cli.main(["web", "--out", str(tmp_path)]) == 2
    assert f"{name} exists" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_file_is_no_folder(built, tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert cli.main(["web", "--out", str(tmp_path / "file")]) == 2
    assert "cannot write" in capsys.readouterr().err


@posix_only
@pytest.mark.parametrize(
    ("npm", "words"),
    [
        (None, "Install Node.js"),
        ("echo 'npm error code ENOTFOUND' >&2; exit 1", "ENOTFOUND).\nCheck the network"),
        (f"echo other > {runtime.cache_file().name}", "checksum is wrong"),
    ],
)
def test_with_no_runtime_it_says_what_to_do(uncached, tmp_path, capsys, npm, words):
    if npm:
        uncached(npm)
    assert cli.main(["web", "--out", str(tmp_path / "out")]) == 1
    error = capsys.readouterr().err
    assert words in error and str(runtime.cache_file()) in error
    assert not (tmp_path / "out").exists() and not runtime.cache_file().exists()


@posix_only
def test_a_damaged_cache_is_fetched_again_and_then_needs_no_npm(built, request, tmp_path):
    good, wanted = runtime.cache_file(), runtime.load()
    request.getfixturevalue("uncached")(f"/bin/cp '{good}' .")
    runtime.cache_file().parent.mkdir()
    runtime.cache_file().write_bytes(b"half")
    assert runtime.load() == wanted
    (tmp_path / "npm").unlink()
    assert runtime.load() == wanted


@posix_only
def test_it_serves_until_interrupted(built, tmp_path):
    words = [sys.executable, "-m", "bullcow_host", "web", "--serve", "--out", str(tmp_path)]

    def hear_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A background job inherits ignoring them.

    with subprocess.Popen(words, stdout=subprocess.PIPE, preexec_fn=hear_interrupts) as server:
        try:
            line = next(line for line in io.TextIOWrapper(server.stdout) if "http://" in line)
            with build_opener(ProxyHandler({})).open(re.search(r"http://\S+", line)[0]) as reply:
                assert reply.read() == built[site.INDEX]
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0
