"""Inlining constants changes nothing that a program can see."""

import builtins
import subprocess
import symtable
import sys

import pytest

from bullcow_host import bundle
from bullcow_host.bundle import strip
from bullcow_host.bundle.constants import Constants
from support.drives import fill

THEME = "DARK, LIGHT = range(1, 3)\nWIDE = 160\nLEFT: int = -WIDE // 4\n"


def inlined(sources):
    trees = {name: strip.parse(text) for name, text in sources.items()}
    Constants(trees).inline()
    return {name: strip.unparse(tree, sources[name]) for name, tree in trees.items()}


def run(folder, sources):
    fill(folder, {f"{name.replace('.', '/')}.py": text.encode() for name, text in sources.items()})
    command = [sys.executable, "-S", "-B", "main.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def test_constants_cost_nothing():
    main = (
        "from ui.theme import DARK as INK, LEFT\nfrom ui import theme\n_GAP = INK + 3\n\n"
        "def f():\n    from again import WIDE\n    return (LEFT ** 2, theme.LIGHT, _GAP, WIDE)\n"
    )
    result = inlined(
        {"ui": "", "ui.theme": THEME, "again": "from ui.theme import WIDE", "main": main}
    )
    assert result["ui.theme"].strip() == ""
    assert not any(word in result["main"] for word in ("INK", "LEFT", "LIGHT", "_GAP", "WIDE"))
    assert result["main"].splitlines()[6] == " return ((-40) ** 2, 2, 4, 160)"


def test_a_module_is_not_loaded_for_its_constants_alone():
    result = inlined(
        {"look": "GAP = 4\ndef gap(): pass", "main": "from look import GAP\nprint(GAP)"}
    )
    assert result["main"].split() == ["print(4)"]


PROGRAMS = {
    "try": "N = 1\ntry:\n    import nothing\nexcept ImportError:\n    N = 2\nprint(N)",
    "global": "N = 1\ndef f():\n    global N\n    N += 1\nf()\nprint(N)",
    "nonlocal": "N = 1\ndef f():\n    N = 2\n    def g():\n        nonlocal N\n        N = 3\n"
    "    g()\n    return N\nprint(N, f())",
    "twice": "N = 1\nprint(N)\nN = 2\nprint(N)",
    "parameter": "N = 1\nprint((lambda N: N)(2), N)",
    "loop": "N = 1\nprint([N for N in (2, 3)], N)",
    "except as": "N = 1\ndef f():\n    try:\n        1 / 0\n    except Exception as N:\n"
    "        print(N)\nf()",
    "class": "N = 1\nclass A:\n    N = 2\n    M = N\nprint(A.M, A.N, N)",
    "definition": "N = 1\ndef N():\n    return 2\nprint(N())",
    "not whole": "A = True\nB = 1 / 2\nC = 1, 2\nD = range(2)\nE = 1 << 40\nprint(A, B, C, D, E)",
    "own range": "range = lambda n: (7, 8)\nA, B = range(2)\nprint(A, B)",
    "half a pair": "A, B = 1, 2\nB = 3\nprint(A, B)",
    "one of three": "A, B, C = range(-1, 2)\nimport main\nprint(getattr(main, 'A'), B, C)",
    "rebound import": "from theme import WIDE\nWIDE += 1\nprint(WIDE)",
    "guarded import": "try:\n    from theme import WIDE as W\nexcept ImportError:\n    W = 0\n"
    "print(W)",
    "two imports": "def f():\n    from theme import DARK as N\n    return N\n"
    "from theme import WIDE as N\nprint(f(), N)",
    "shadowed module": "import theme as other\nfrom ui import look\nclass A:\n    GAP = 5\n"
    "def f(look):\n    return look.GAP\nprint(f(A), look.GAP, other.WIDE)",
    "set from outside": "from ui import look\nlook.GAP = 9\nprint(look.GAP, look.gap())",
    "setattr": "import sys, ui.look\nsetattr(sys.modules['ui.look'], 'GAP', 9)\n"
    "print(ui.look.gap())",
    "module as a value": "from ui import look\nfor each in (look,):\n    print(each.GAP)",
    "computed name": "from ui import look\nprint(getattr(look, 'G' + 'AP'))",
    "globals": "N = 1\nglobals()['n'.upper()] = 2\nprint(N)",
    "star": "WIDE = 1\nfrom theme import *\nprint(WIDE, DARK)",
    "import's effect": "from noisy import N\nprint(N)",
    "passed on": "import again\nprint(again.BROAD)",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_prints_the_same(tmp_path, name):
    sources = {
        "main": PROGRAMS[name],
        "theme": THEME,
        "again": "from theme import WIDE as BROAD",
        "noisy": "N = 1\nprint('loaded')",
        "ui.look": "GAP = 4\ndef gap():\n    return GAP",
    }
    assert run(tmp_path / "after", inlined(sources)) == run(tmp_path / "before", sources) != ""


def test_a_relative_import_is_refused():
    with pytest.raises(ValueError, match=r"ui\.look, line 1"):
        inlined({"ui.look": "from . import theme"})


def test_no_scope_of_the_game_is_left_with_an_unbound_global():
    for path, source in bundle.files().items():
        if path.endswith(".py"):
            scopes = [symtable.symtable(source.decode(), path, "exec")]
            for scope in scopes:
                scopes += scope.get_children()
            names = [name for scope in scopes for name in scope.get_symbols() if name.is_global()]
            bound = {n.get_name() for n in names if n.is_local() or n.is_assigned()}
            used = {name.get_name() for name in names if name.is_referenced()}
            assert used - bound <= {*dir(builtins), "__file__"}, path


def test_a_script_gets_the_games_constants():
    script = bundle.script("from bullcow.core.game.rules import MAX_TRIES, score\nprint(MAX_TRIES)")
    assert script == "from bullcow.core.game.rules import score\nprint(30)\n"
