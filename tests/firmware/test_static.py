"""What can be known of the firmware without running it.

Every check runs on all the firmware, and on a bad sample to show that it fires.
"""

import ast
import re

import pytest

from bullcow_host import boards
from support.static import (
    SOURCES,
    board_modules,
    board_names,
    guarded,
    imports,
    module_names,
    nodes,
)

BOARDS = boards.supported()
OURS = ("bullcow", "adafruit_display_text", "adafruit_touchscreen")  # Installed with the game.


def everywhere(check, *arguments):
    return [
        f"{path}:{node.lineno}: {ast.unparse(node).splitlines()[0]}"
        for path, source in SOURCES.items()
        for node in check(path, source, *arguments)
    ]


def kind(node, *kinds):
    return isinstance(node, kinds)


def named(node, *names):
    """Whether this is a name, or an attribute of anything, spelled as one of `names`."""
    return getattr(node, "id", None) in names or getattr(node, "attr", None) in names


def calls(node, *names):
    return kind(node, ast.Call) and named(node.func, *names)


def text(node):
    value = node.value if kind(node, ast.Constant) else None
    return value.decode("latin-1") if kind(value, bytes) else value if kind(value, str) else ""


# What each board has.


def absent_imports(path, source, board_id):
    """A module that only some boards have may be imported under `try`."""
    anywhere = set().union(*map(board_modules, BOARDS))
    for node, name in imports(nodes(source)):
        module = name.partition(".")[0]
        if module not in (*OURS, *(anywhere if guarded(node) else board_modules(board_id))):
            yield node


def absent_names(path, source, board_id):
    modules = {name for node, name in imports(nodes(source)) if kind(node, ast.Import)}
    used = [(node, *name.split(".", 1)) for node, name in imports(nodes(source)) if "." in name]
    for node in nodes(source):
        if kind(node, ast.Attribute) and kind(node.value, ast.Name):
            used.append((node, node.value.id, node.attr))
        elif calls(node, "getattr") and named(node.args[0], "board") and text(node.args[1]):
            if len(node.args) == 2:  # With a default, it may be absent.
                used.append((node, "board", text(node.args[1])))
        elif calls(node, "pin") and text(node.args[0]):
            modules.add("board")
            used.append((node, "board", text(node.args[0])))
    for node, owner, name in used:
        known = None
        if owner == "WIRING":
            known = vars(BOARDS[board_id])
        elif owner in modules or kind(node, ast.ImportFrom):
            known = board_names(board_id) if owner == "board" else module_names(owner)
        if known and name not in known:
            yield node


def absent_pins(constants, board_id):
    wiring = r"KEY_REGISTER|STICK|SPEAKER_\w+|\w+_PINS?"
    values = [value for name, value in constants.items() if re.fullmatch(wiring, name)]
    pins = {pin for value in values for pin in ([value] if kind(value, str) else value)}
    return pins - {""} - board_names(board_id)


@pytest.mark.parametrize("board_id", BOARDS)
def test_each_board_has_what_the_firmware_uses(board_id):
    assert everywhere(absent_imports, board_id) == []
    assert everywhere(absent_names, board_id) == []
    assert absent_pins(vars(BOARDS[board_id]), board_id) == set()


@pytest.mark.parametrize(
    "module",
    ["typing", "dataclasses", "enum", "itertools", "functools", "heapq", "hashlib", "ugame"],
)
def test_an_absent_module_is_caught(module):
    assert list(absent_imports("", f"from {module} import x", "pybadge"))
    assert not list(absent_imports("", f"if TYPE_CHECKING: import {module}", "pybadge"))


def test_a_module_that_some_boards_lack_needs_a_guard():
    assert list(absent_imports("", "import audioio", "pimoroni_picosystem"))
    assert not list(absent_imports("", "try: import audioio\nfinally: 0", "pimoroni_picosystem"))
    assert list(absent_imports("", "try: import neopixel\nfinally: 0", "pybadge"))


@pytest.mark.parametrize(
    "sample",
    [
        "import displayio; displayio.Display",
        "from keypad import Button",
        "import board; board.SW_A",
        "import board; getattr(board, 'SCREEN')",
        "pin('AUDIO')",
        "WIRING.SPEAKER",
    ],
)
def test_an_absent_name_is_caught(sample):
    assert list(absent_names("", sample, "pybadge"))


def test_an_absent_pin_is_caught():
    assert "SW_A" in absent_pins(vars(BOARDS["pimoroni_picosystem"]), "pybadge")
    assert absent_pins({"PIXEL_PIN": "NEOPIXELS"}, "pybadge") == {"NEOPIXELS"}


# Traps: what a desktop accepts, and a board refuses or does otherwise.

TRAPS = {}


def trap(*samples):
    """Registers a test of one node, with samples that must fail it."""

    def register(test):
        TRAPS[test.__name__] = test, samples
        return test

    return register


@trap("[*a]", "(*a, b)", "{**d}", "match a:\n case 1: pass", "def f(a, /): pass")
def syntax_that_circuitpython_lacks(node, path):
    return (
        kind(node, ast.Match)
        or (kind(node, ast.Dict) and None in node.keys)
        or (kind(node, ast.FunctionDef, ast.Lambda) and node.args.posonlyargs)
        or (
            kind(node, ast.Starred)
            and kind(node.ctx, ast.Load)
            and not kind(node.above[-1], ast.Call)
        )
    )


@trap("""f'{f"{a}"}'""", "f'{a}' '{b}'")
def f_string_that_is_nested_or_has_plain_braces(node, path):
    inside = any(kind(holder, ast.JoinedStr) for holder in node.above)
    nested = kind(node, ast.JoinedStr) and node is not getattr(node.above[-1], "format_spec", None)
    return inside and (nested or re.search("[{}]", text(node)))


@trap("Code = tuple[int, ...]", "Maybe = int | None")
def type_that_is_evaluated(node, path):
    if kind(node, ast.Subscript):
        return kind(node.value, ast.Name) and named(node.value, "tuple", "list", "dict", "set")
    return kind(node, ast.BinOp) and ast.unparse(node).endswith("| None")


@trap("a.zfill(2)", "a.title()", "n.bit_count()", "n.bit_length()", "a.removeprefix('x')")
def method_that_a_board_lacks(node, path):
    strings = "zfill ljust rjust title capitalize isalnum removeprefix removesuffix translate"
    lacking = (*strings.split(), "bit_count", "bit_length")
    return calls(node, *lacking) and kind(node.func, ast.Attribute)


@trap("FileNotFoundError", "struct.Struct", "struct.error", "from collections import defaultdict")
def name_that_a_board_lacks(node, path):
    lacking = ("FileNotFoundError", "PermissionError", "defaultdict", "Struct", "ilistdir")
    return (
        named(node, *lacking)
        or (kind(node, ast.alias) and node.name in lacking)
        or (named(node, "error") and named(getattr(node, "value", None), "struct"))
    )


@trap("next(it, None)", "def __setattr__(a): pass", "@micropython.native\ndef f(): pass")
def feature_that_the_samd51_build_drops(node, path):
    return (
        (calls(node, "next") and len(node.args) > 1)
        or (kind(node, ast.FunctionDef) and node.name in ("__setattr__", "__delattr__"))
        or named(node, "native", "viper")
    )


@trap("Keys(p, debounce_threshold=2)", "supervisor.get_setting('a')", "import tilepalettemapper")
def feature_that_version_9_0_lacks(node, path):
    later = ("debounce_threshold", "get_setting", "tilepalettemapper")
    return any(getattr(node, field, None) in later for field in ("arg", "attr", "name", "module"))


@trap("import terminalio", "from terminalio import FONT")
def unguarded_font_that_some_languages_drop(node, path):
    return any(name.startswith("terminalio") for _, name in imports([node])) and not guarded(node)


@trap("struct.pack('<?', a)", "struct.unpack('2c', a)")
def struct_format_that_a_board_lacks(node, path):
    packs = calls(node, "pack", "pack_into", "unpack", "unpack_from", "calcsize")
    return packs and any(re.search("[?c]", text(part)) for part in ast.walk(node.args[0]))


@trap("code[::-1]", "code[::2]")
def stepped_slice(node, path):
    return kind(node, ast.Slice) and node.step


@trap("sorted(a, key=len)", "a.sort(key=len)")
def sort_that_relies_on_stability(node, path):
    return calls(node, "sorted", "sort") and any(word.arg == "key" for word in node.keywords)


# Loops over a dict or set whose result does not depend on the order.
ORDER_FREE = {"core/solver/candidates.py", "ui/paint/layers.py"}


@trap("for a in d.values(): pass", "[a for a in set(b)]", "for a in {1, 2}: pass", "d.popitem()")
def reliance_on_the_order_of_a_dict_or_set(node, path):
    source = getattr(node, "iter", None)
    views = calls(source, "items", "keys", "values", "set") and not named(
        getattr(source.func, "value", None), "self"
    )
    unordered = views or kind(source, ast.Set, ast.Dict) or calls(node, "popitem")
    return unordered and path not in ORDER_FREE


ONE_LEVEL = {"core/solver/breaker.py"}  # `choose` falls back on a level that has no fallback.


@trap("def f(): f()", "def f(self): self.f()")
def recursion_on_a_small_stack(node, path):
    owners = [holder.name for holder in node.above if kind(holder, ast.FunctionDef)]
    own = [*owners, *(f"self.{name}" for name in owners)]
    return kind(node, ast.Call) and ast.unparse(node.func) in own and path not in ONE_LEVEL


@trap("import random", "from random import choice")
def generator_that_differs_between_interpreters(node, path):
    return any(name.split(".")[0] == "random" for _, name in imports([node]))


@trap("time.monotonic()", "supervisor.ticks_ms()")
def clock_that_wraps_or_loses_steps(node, path):
    """Clock.lap alone reads the ticks, and takes their modular difference."""
    return named(node, "monotonic") or (named(node, "ticks_ms") and path != "device/clock.py")


@trap("display.show(group)", "display.refresh(target_frames_per_second=30)")
def display_call_that_raises_or_skips_frames(node, path):
    shows = calls(node, "show") and ast.unparse(node.func).lower().endswith("display.show")
    return shows or (calls(node, "refresh") and (node.args or node.keywords))


@trap("board.I2C()", "os.getenv('A')")
def call_that_differs_between_units_or_versions(node, path):
    return calls(node, "I2C", "getenv")


@trap("from adafruit_display_text import bitmap_label")
def library_part_that_is_not_installed(node, path):
    names = [name for _, name in imports([node]) if name.startswith("adafruit")]
    installed = ("adafruit_display_text.label", "adafruit_display_text.wrap_text_to_lines")
    installed += ("adafruit_touchscreen",) * (path == "device/touchscreen.py")
    return any(not name.startswith(installed) for name in names)


@trap(
    "open(p, 'w')", "open(p, mode='ab')", "with open(p, 'r+b'): pass", "f.flush()", "os.remove(p)"
)
def write_to_the_fat_or_a_directory(node, path):
    if calls(node, "open"):
        mode = "".join(map(text, node.args[1:] + [word.value for word in node.keywords]))
        return re.search("[wax+]" if kind(node.above[-1], ast.withitem) else "[wax]", mode)
    changes = r"os\.(rename|remove|mkdir|rmdir)|.*\.flush|.*_file\.close"
    return kind(node, ast.Call) and re.fullmatch(changes, ast.unparse(node.func))


@trap("try: f()\nexcept: pass", "try: f()\nexcept BaseException: pass")
def handler_that_swallows_a_reload(node, path):
    if not kind(node, ast.ExceptHandler) or ast.unparse(node.body[-1]) == "raise":
        return False
    return not node.type or named(node.type, "BaseException")


@trap("a = 'caf\\xe9'")
def text_that_the_font_lacks(node, path):
    return kind(node, ast.Constant) and kind(node.value, str) and not node.value.isascii()


@trap("a = 1\n" * 251)
def module_too_long_to_compile_in_the_heap(node, path):
    return kind(node, ast.Module) and len(ast.unparse(node).splitlines()) > 250


def trapped(path, source, name):
    for node in nodes(source):
        if TRAPS[name][0](node, path):
            holders = (node, *reversed(node.above), *ast.walk(node))
            yield next(holder for holder in holders if hasattr(holder, "lineno"))


@pytest.mark.parametrize("name", TRAPS)
def test_trap(name):
    for sample in TRAPS[name][1]:
        assert list(trapped("scenes/sample.py", sample, name)), sample
    assert everywhere(trapped, name) == []


# The layers of docs/design.md.

PURE = {"__future__", "array", "binascii", "gc", "math", "micropython", "struct"}
DRAWING = {"displayio", "bitmaptools", "fontio", "terminalio", "adafruit_display_text"}
SYSTEM = {"os", "sys", "time", "traceback"}
STATE = {"core", "destination", "modes", "session", "wording"}
# What each part of the package may import. Only `device` may import anything else of a board's.
MAY_IMPORT = {
    "__init__": set(),
    "core": {"core", "FOLDER"},
    "coach": {"core", "coach", "wording"},
    "destination": set(),
    "tunes": set(),
    "wording": {"core"},
    "loader": {"sys"},
    "modes": STATE,
    "session": STATE | {"loader"},
    "saves": STATE | {"saves"},
    "ui": {"coach.page", "core", "session", "ui", "wording", "FOLDER"} | DRAWING,
    "scenes": STATE | {"scenes", "ui", "coach", "tunes", "VERSION"},
    "device": {"device", "adafruit_touchscreen", "saves.record", "saves.spare", "saves.survey"},
    "shell": STATE
    | DRAWING
    | SYSTEM
    | {"saves", "ui", "scenes", "device", "loader", "shell", "VERSION"},
    "launcher": SYSTEM | {"board", "device", "shell", "supervisor"},
}


def crossings(path, source):
    layer = re.split(r"[/.]", path)[0]
    assert layer in MAY_IMPORT, f"give {path} a layer, here and in docs/design.md"
    for node, name in imports(nodes(source)):
        parts = name.removeprefix("bullcow.").split(".")
        driver = layer == "device" and parts[0] in set().union(*map(board_modules, BOARDS))
        driver = driver and not name.startswith("bullcow")
        if not (driver or {parts[0], ".".join(parts[:2])} & (MAY_IMPORT[layer] | PURE)):
            yield node
    # These import our own modules by name: scenes, modes and the board's file.
    if path not in ("loader.py", "device/wiring.py"):
        yield from (node for node in nodes(source) if named(node, "__import__"))


def test_the_layers_hold():
    assert everywhere(crossings) == []


@pytest.mark.parametrize(
    ("path", "sample"),
    [
        ("core/a.py", "from bullcow.session import Session"),
        ("core/a.py", "import time"),
        ("core/a.py", "from .. import session"),
        ("saves/a.py", "from bullcow.device.storage import Store"),
        ("ui/a.py", "from bullcow import scenes"),
        ("ui/a.py", "import board"),
        ("scenes/a.py", "from bullcow.shell.loop import Loop"),
        ("scenes/a.py", "def f(): import keypad"),
        ("scenes/a.py", "__import__('keypad')"),
        ("device/a.py", "from bullcow.ui import theme"),
        ("shell/a.py", "import microcontroller"),
    ],
)
def test_a_crossing_is_caught(path, sample):
    assert list(crossings(path, sample))


def pixels(path, source):
    """A scene states parts: it knows no size, and leaves the screen to them."""
    if path.startswith("scenes/"):
        found = imports(nodes(source))
        yield from (node for node, name in found if name.startswith("bullcow.ui.paint.layout"))
        for node in nodes(source):
            if kind(node, ast.Call) and named(getattr(node.func, "value", None), "screen"):
                yield node


def test_scenes_do_no_pixel_arithmetic():
    assert everywhere(pixels) == []
    for sample in "screen.text(0, 0, 'a')", "from bullcow.ui.paint.layout import LINE":
        assert list(pixels("scenes/a.py", sample))


def prying(path, source):
    """Host code, even for types, and any way of asking which board or interpreter this is."""
    for node, name in imports(ast.walk(ast.parse(source))):
        if name.startswith(("bullcow_host", "bullcow_boards")):
            yield node
    names = "|".join(
        (*BOARDS, "picosystem", "picopad", "samd", "rp2040", "simulat", "bullcow_host")
    )
    for node in nodes(source):
        tested = any(kind(holder, ast.Compare, ast.If, ast.IfExp) for holder in node.above)
        if (
            re.search(names, text(node), re.IGNORECASE)
            or named(node, "NAME", "CHIP", "USB_ID", "implementation", "platform", "uname")
            or (named(node, "board_id") and (tested or path != "device/wiring.py"))
        ):
            yield node


def test_the_firmware_knows_no_host_and_no_board_by_name():
    assert everywhere(prying) == []


@pytest.mark.parametrize(
    "sample",
    [
        "if TYPE_CHECKING: from bullcow_host import boards",
        "from bullcow_boards import pybadge",
        "a = 'PyGamer'",
        "if board.board_id.endswith('r'): pass",
        "if WIRING.CHIP: pass",
        "sys.implementation.name",
    ],
)
def test_prying_is_caught(sample):
    assert list(prying("device/wiring.py", sample))


# Only the shell and the drivers know that the heap is small.

GAME = ("scenes/", "modes/", "core/", "coach/", "ui/")


def minding_the_heap(path, source):
    for node in nodes(source) if path.startswith(GAME) else ():
        in_function = any(kind(holder, ast.FunctionDef) for holder in node.above)
        if (
            named(node, "MemoryError", "runner", "saver")
            or any(name in ("gc", "bullcow.loader") for _, name in imports([node]))
            or (kind(node, ast.Import, ast.ImportFrom) and in_function and not guarded(node))
        ):
            yield node


def test_the_game_leaves_the_heap_to_the_runner():
    assert everywhere(minding_the_heap) == []
    for sample in ("raise MemoryError", "import gc", "def f(): import a", "services.saver.due_in"):
        assert list(minding_the_heap("scenes/a.py", sample)), sample
