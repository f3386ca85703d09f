import ast

import pytest

from bullcow_host import bundle
from bullcow_host.bundle.strip import strip

SOURCE = '''\
# SPDX-License-Identifier: MIT
"""A module."""
from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nowhere import Thing

class Empty:
    """Nothing else."""
    size: int

def double(value: Thing, *more: Thing, by: int = 2) -> Thing:
    """Docstring."""
    text: str = """two
    lines # kept"""  # comment
    if not value:
        raise ValueError(
            text
        )
    return value * by
'''


def test_drops_comments_docstrings_and_types_but_not_the_licence():
    stripped = strip(SOURCE)
    assert stripped.startswith("# SPDX-License-Identifier: MIT\n")
    for word in ("module", "future", "TYPE_CHECKING", "Thing", "Docstring", "comment", "size"):
        assert word not in stripped


def test_behaves_alike_and_fails_on_the_same_line():
    failures = []
    for source in (SOURCE, strip(SOURCE)):
        names = {}
        exec(source, names)
        assert names["double"](4, by=3) == 12
        with pytest.raises(ValueError) as caught:
            names["double"](0)
        failures.append((str(caught.value), caught.tb.tb_next.tb_lineno))
    assert failures == [("two\n    lines # kept", 18)] * 2


@pytest.mark.parametrize(
    "source",
    [
        "if TYPE_CHECKING:\n    x = 1\nelse:\n    x = 2\n",
        "try:\n    x = 1\nexcept OSError:\n    ...\nelse:\n    x = 2\nfinally:\n    ...\n",
        "try:\n    x = 2\nfinally:\n    'nothing'\n",
        "if 0:\n    x = 1\nelif 0: x = 1\nelse:\n    if 1:\n        x = 2\n",
        "x = 1; x += 1\n",
        "class A:\n    @staticmethod\n    def f() -> int:\n        return 2\nx = A.f()\n",
    ],
)
def test_awkward_statements(source):
    names = {}
    exec(strip("TYPE_CHECKING = False\n" + source), names)
    assert names["x"] == 2


def test_the_whole_game_keeps_its_line_numbers():
    def lines(source):
        kinds = (ast.Return, ast.Raise, ast.FunctionDef, ast.For, ast.AugAssign)
        return {(n.lineno, type(n)) for n in ast.walk(ast.parse(source)) if isinstance(n, kinds)}

    stripped, whole = bundle.files(), bundle.files(stripped=False)
    # The text library's label takes in its base class, which moves its lines.
    for path in (path for path in whole if path.endswith(".py") and "text/label" not in path):
        assert lines(stripped[path]) <= lines(whole[path]), path
    assert lines(stripped["bullcow/core/game/rules.py"]) == lines(
        whole["bullcow/core/game/rules.py"]
    )


def test_assigning_several_values_builds_no_tuple():
    source = "if x:\n    d['\u00e9'], b = (b + 1) * 2, (a, 'z')\nc = (1,)\n"
    assert strip(source) == source.replace("    ", " ")
