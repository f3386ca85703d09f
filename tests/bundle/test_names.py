"""Renaming: a program does the same on a real VM afterwards, whatever way it reaches its names."""

import subprocess

import pytest

from bullcow_dev.generate import vocabulary as generator
from bullcow_host import bundle
from bullcow_host.bundle import bytecode, names, vocabulary
from bullcow_host.bundle.strip import strip
from bullcow_host.simulator.run.vm import loadable, write_tree

SHAPES = """
import gc, sys
from collections import namedtuple
tally_so_far = 0
Pair = namedtuple("Pair", "near_side far_side")
class Shape:
    def never_called(self): return "wrong"
    def surface(self, stretch=1): return self.breadth * stretch
    def draw_round(self): return "prefix"
    def round_sketch(self): return "suffix"
    def by_string(self): return "string"
    def mem_alloc(self): return "ours"
class ShapeError(Exception):
    pass
class Square(Shape):
    def __init__(self, breadth):
        self.breadth = breadth
        self.from_the_board = 0
def counted(by_spread):
    global tally_so_far
    tally_so_far += by_spread
    def enclosed():
        nonlocal by_spread
        by_spread += 1
        return by_spread
    return enclosed()
def ordered(reverse, near_side=0):
    return sorted([1, 2], reverse=reverse), gc.mem_alloc() > 0
def failing(shape):
    return shape.breadth
"""
MAIN = """
from bullcow import shapes
from bullcow.shapes import Pair, ShapeError, Square, counted as aliased
import wiring
def go(from_outside):
    square, kind = Square(breadth=3), "round"
    print(square.surface(stretch=2), aliased(**{"by_spread": 4}), shapes.tally_so_far)
    print(getattr(square, "draw_" + kind)(), getattr(square, f"{kind}_sketch")())
    print(getattr(square, "by_string")(), square.mem_alloc(), shapes.ordered(True))
    print(Pair(1, 2).near_side, wiring.from_the_board, ShapeError.__name__, from_outside)
    shapes.failing(None)
"""
PROGRAM = {
    "code.py": b"import bullcow\nfrom bullcow.main import go\ngo(from_outside=5)",
    "wiring.py": b"from_the_board = 7",
    "bullcow/__init__.py": b"",
    "bullcow/shapes.py": strip(SHAPES).encode(),
    "bullcow/main.py": MAIN.encode(),
}
PRINTED = ["6 5 4", "prefix suffix", "string ours ([2, 1], True)", "1 7 ShapeError 5"]


def test_a_program_does_the_same_and_its_traceback_can_be_read(vm, tmp_path):
    plan = names.plan(PROGRAM)
    assert {"surface", "breadth", "stretch", "counted", "failing", "Square"} < plan[
        "bullcow/shapes.py"
    ].keys()
    write_tree(tmp_path, loadable(vm, bundle.compiled(PROGRAM)))
    done = subprocess.run([vm, "code.py"], cwd=tmp_path, capture_output=True, text=True, timeout=20)
    said = done.stdout + done.stderr
    assert said.splitlines()[:4] == PRINTED
    assert "breadth" not in said
    line = strip(SHAPES).splitlines().index(" return shape.breadth") + 1
    assert bundle.restored(said, PROGRAM).splitlines()[-2:] == [
        f'  File "bullcow/shapes.mpy", line {line}, in failing',
        "AttributeError: 'NoneType' object has no attribute 'breadth'",
    ]
    french = said.replace("File", "Fichier").replace(", line", ", ligne").replace(", in", ", dans")
    frame = bundle.restored(french, PROGRAM).splitlines()[-2]
    assert frame == f'  Fichier "bullcow/shapes.mpy", ligne {line}, dans failing'


def test_no_module_of_the_game_gives_two_names_one_spelling():
    plan = names.plan(bundle.files())
    assert all(len(set(renames.values())) == len(renames) for renames in plan.values())
    assert len({name for renames in plan.values() for name in renames}) > 600


def test_a_member_that_nothing_calls_overrides_no_other():
    renames = names.plan(PROGRAM | {"bullcow/sub.py": b"class Sub:\n def unused(self): pass"})
    members = [
        renames["bullcow/shapes.py"][name] for name in ("surface", "never_called", "breadth")
    ]
    assert renames["bullcow/sub.py"]["unused"] not in members


@pytest.mark.parametrize("line", ["from bullcow.shapes import *", "globals()['a' + b]", "eval(a)"])
def test_what_cannot_be_followed_is_refused(line):
    with pytest.raises(ValueError, match=r"bullcow/odd\.py"):
        names.plan(PROGRAM | {"bullcow/odd.py": line.encode()})


def test_names_and_tables_of_any_length():
    def table(name):
        size = 2 * len(name)
        return b"C\6\0\37\x81\0\5" + b"\x81\1" * 127 + bytes([128 | size >> 7, size & 127]) + name

    old, new = b"a" * 64, b"b" * 200
    changed = bytecode.renamed(table(old) + b"\0code", {old.decode(): new.decode()})
    assert changed == table(new) + b"\0code"


def test_a_module_with_no_constants_gets_one():
    assert bytecode.renamed(b"C\6\0\37\1\0\17code", {}) == b"C\6\0\37\1\1\17\1code"


def test_the_vocabulary_has_what_the_stubs_have():
    spare, every = vocabulary.read()
    assert {"root_group", "value_when_pressed", "tm_yday", "reverse"} < every
    assert not {"hidden", "scale", "append", "args", "write"} & set(spare)
    # Other versions of the stubs and of Python differ by a few names.
    assert len(set(generator.text().partition("\n")[2].split()) ^ every) < 200
