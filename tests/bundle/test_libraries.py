import ast

from bullcow_host.bundle.libraries import move_classes, trim

LIBRARY = """\
try:
    from typing import Tuple
except ImportError:
    pass
def helper(): pass
def wrap(): return split()
def split(): pass
class Label:
    def __init__(self): self._update()
    def _update(self): helper()
    @property
    def anchor(self): pass
    @anchor.setter
    def anchor(self, value): self._move()
    def _move(self): pass
"""


def kept(program):
    library = ast.parse(LIBRARY)
    trim([library], [ast.parse(program)])
    assert "typing" not in ast.unparse(library)
    return sorted(node.name for node in ast.walk(library) if isinstance(node, ast.FunctionDef))


def test_only_what_nothing_mentions_goes():
    always = ["__init__", "_update", "helper"]
    assert kept("Label()") == always
    assert kept("from text import wrap") == sorted([*always, "split", "wrap"])
    for use in ("label.anchor = 1", "setattr(label, 'anchor', 1)"):
        assert kept(use) == sorted([*always, "_move", "anchor", "anchor"])


def test_a_package_s_classes_move_to_the_module_that_uses_them():
    package = ast.parse("from art import Group\ndef wrap(): pass\nclass Base(Group): pass")
    label = ast.parse("from text import Base\nclass Label(Base): pass")
    move_classes(package, label, "text")
    assert "class" not in ast.unparse(package)
    assert ast.unparse(label).startswith("from art import Group\n\nclass Base(Group):")
