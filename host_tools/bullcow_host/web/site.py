"""Puts the site together: one self-contained page, and the files that make it an app."""

from __future__ import annotations

import base64
import gzip
import hashlib
import html
import json
import re
import tempfile
from collections.abc import Callable
from graphlib import TopologicalSorter
from pathlib import Path

from bullcow import VERSION
from bullcow_host import boards, bundle
from bullcow_host.bundle import choices, compiler
from bullcow_host.flash import archive
from bullcow_host.web import drive, pictures, runtime

INDEX = "index.html"
MARK = b'<meta name="generator" content="bullcow'  # Tells our page from someone else's.
_PAGE = Path(__file__).with_name("page")
_UNSTAMPED = b"BUILD-ID"  # In index.html. The worker keeps no page without its own id there.
_STYLES = ("style.css", "buttons.css", "dialogs.css")
_ICON_SIDES = (192, 512)
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
_FIELD = re.compile(r"\{\{(\w+)(?::([^}]+))?\}\}")  # {{name}} or {{name:argument}}.


def files() -> dict[str, bytes]:
    """The site, by file name. The worker is last: it tells browsers that the rest has changed."""
    site = {f"icon-{side}.png": pictures.icon(side) for side in _ICON_SIDES}
    site["manifest.webmanifest"] = _manifest()
    site[INDEX] = _index()
    stamp = hashlib.sha256(b"".join(site.values())).hexdigest()[:16]
    site[INDEX] = site[INDEX].replace(_UNSTAMPED, stamp.encode(), 1)
    build = {"id": stamp, "files": list(site)}
    site["worker.js"] = f"const BUILD = {json.dumps(build)};\n{_source('worker.js')}".encode()
    return site


def _index() -> bytes:
    micropython = runtime.load()
    script = _script()
    style = pictures.variables() + "".join(map(_source, _STYLES))
    board = drive.board()
    fields: dict[str, Callable[..., str]] = {
        "version": lambda: VERSION,
        "policy": lambda: _policy([micropython.script, script], style),
        "favicon": lambda: _base64(pictures.icon(64)),
        "style": lambda: f"<style>{style}</style>",
        "script": lambda: _modules(micropython.script, script),
        "width": lambda: str(board.WIDTH),
        "height": lambda: str(board.HEIGHT),
        "keys": lambda: " ".join(board.KEYS),
        "boards": _boards,
        "licences": _licences,
        "wasm": lambda: _packed(micropython.wasm),
        "files": lambda: _packed(_archive(drive.files())),
        "zip": lambda: _packed(_zip()),
        "text": pictures.text,
        "numeral": pictures.numeral,
        "logo": pictures.logo,
        "mascot": pictures.mascot,
    }

    def fill(field: re.Match[str]) -> str:
        return fields[field[1]](*filter(None, [field[2]]))

    return _FIELD.sub(fill, _source(INDEX)).encode()


def _source(name: str) -> str:
    return (_PAGE / name).read_text("utf-8")


def _script() -> str:
    """The page's modules as one, each after those that it imports."""
    needs: dict[str, list[str]] = {}
    waiting = ["main.js"]
    while waiting:
        name = waiting.pop()
        needs[name] = _IMPORT.findall(_source(name))
        waiting += [needed for needed in needs[name] if needed not in needs]
    joined = "\n".join(map(_source, TopologicalSorter(needs).static_order()))
    return re.sub(r"^export ", "", _IMPORT.sub("", joined), flags=re.MULTILINE)


def _modules(*scripts: str) -> str:
    return "\n".join(f'<script type="module">{script}</script>' for script in scripts)


def _policy(scripts: list[str], style: str) -> str:
    """The browser itself then refuses any request to another site."""

    def allow(text: str) -> str:
        return f"'sha256-{_base64(hashlib.sha256(text.encode()).digest())}'"

    return (
        f"default-src 'none'; script-src {' '.join(map(allow, scripts))} 'wasm-unsafe-eval'; "
        f"style-src {allow(style)}; img-src 'self' data:; connect-src blob:; "
        "manifest-src 'self'; worker-src 'self'"
    )


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "purpose": purpose}
        for side in _ICON_SIDES
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "bullcow",
        "description": "Bulls & Cows, the code-breaking game",
        "start_url": ".",
        "display": "standalone",
        "background_color": "#000000",
        "theme_color": "#000000",
        "icons": icons,
        "shortcuts": [{"name": "Today's challenge", "url": "./#today"}],
    }
    return json.dumps(manifest, indent=1).encode()


def _boards() -> str:
    """Those that the zip serves. The others need a file that only `flash --board` adds."""
    served = [board for board in boards.supported().values() if not boards.chosen(board)]
    return "".join(sorted(f"<li>{html.escape(board.NAME)}</li>" for board in served))


def _licences() -> str:
    carried = [
        f"{Path(path).parent.name}\n\n{data.decode().strip()}"
        for path, data in bundle.files().items()
        if path.endswith("/LICENSE.txt")
    ]
    texts = [*carried, *_source("runtime-licences.txt").split("\n----\n")]
    parts = (text.strip().split("\n\n") for text in texts)
    return "".join(
        f"<h3>{html.escape(title)}</h3>" + "".join(f"<p>{html.escape(p)}</p>" for p in paragraphs)
        for title, *paragraphs in parts
    )


def zipped() -> dict[str, bytes]:
    """The install that the page offers for boards, as `bullcow flash --zip` makes it."""
    source = choices.applied(bundle.files(), False, None)
    return source if compiler.obstacle() else bundle.compiled(source)


def _zip() -> bytes:
    with tempfile.TemporaryDirectory(prefix="bullcow-web-") as folder:
        target = Path(folder, "bullcow.zip")
        archive.write(zipped(), target)
        return target.read_bytes()


def _archive(content: dict[str, bytes]) -> bytes:
    """A line of JSON with each path and size, then the contents."""
    sizes = json.dumps([[path, len(data)] for path, data in content.items()])
    return b"".join([sizes.encode(), b"\n", *content.values()])


def _packed(data: bytes) -> str:
    return _base64(gzip.compress(data, mtime=0))


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
