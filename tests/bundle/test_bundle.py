import ast
import re
import subprocess

import pytest

from bullcow import VERSION, launcher
from bullcow.saves import record
from bullcow_host import boards, bundle
from bullcow_host.bundle import contents, layout, manifest
from bullcow_host.flash.plan import install
from bullcow_host.flash.volume import Volume
from support import TESTS
from support.drives import fill, installed, small_game


def test_holds_the_game_its_libraries_and_their_licences():
    files = bundle.files()
    assert {f"bullcow/lib/bullcow_boards/{name}.py" for name in boards.supported()} < files.keys()
    assert {"bullcow/books/classic.bin", "bullcow/art/small.bin"} < files.keys()
    assert b"class Label" in files["bullcow/lib/adafruit_display_text/label.py"]
    for folder in ("bullcow", "bullcow/lib/adafruit_display_text"):
        assert b"Permission is hereby granted" in files[f"{folder}/LICENSE.txt"]
    assert [path for path in files if not path.startswith("bullcow/")] == ["code.py"]


def test_every_import_of_our_own_is_bundled():
    files = bundle.files()
    sources = [ast.parse(data) for path, data in files.items() if path.endswith(".py")]
    nodes = [node for tree in sources for node in ast.walk(tree)]
    modules = {node.module.replace(".", "/") for node in nodes if isinstance(node, ast.ImportFrom)}
    ours = [name for name in modules if name.startswith(("bullcow", "adafruit_display_text"))]
    assert len(ours) > 10
    for name in ours:
        homes = {
            f"{top}{name}{end}.py" for top in ("", "bullcow/lib/") for end in ("", "/__init__")
        }
        assert homes & files.keys(), name


def test_names_suit_fat_and_the_manifest():
    paths = list(bundle.files())
    assert len({path.lower() for path in paths}) == len(paths)
    assert all(path.isascii() and not set(path) & set(' "*:<>?\\|') for path in paths)


def test_bytecode_fits_the_smallest_drive(tmp_path):
    volume = Volume(tmp_path)
    steps = install(volume, installed("pajenicko_picopad")).steps
    assert volume.clusters_needed(steps, 512) <= 960  # Of 980. CircuitPython's files take a few.


def test_the_flasher_and_the_firmware_agree_on_the_save_file():
    assert (record.PATH, record.FILE_SIZE) == (layout.SAVES, layout.SAVES_SIZE)


def test_the_manifest_describes_every_file():
    files = bundle.files()
    text = files.pop(layout.MANIFEST)
    del files[layout.LAUNCHER]
    assert manifest.read(text) == (VERSION, {p: manifest.fingerprint(d) for p, d in files.items()})
    assert not any(manifest.read(text[:size]) for size in range(text.rindex(b"end ") + 5))
    assert manifest.read(b"\xff" * 512) is None


def test_only_an_unedited_launcher_is_ours():
    code = bundle.files()[layout.LAUNCHER]
    assert bundle.is_launcher(code)
    assert not any(map(bundle.is_launcher, (b"", code[:-1], b"#" + code, code + b"pass\n")))


@pytest.mark.parametrize(
    "damage",
    [{"bullcow/main.py": b""}, {layout.MANIFEST: b""}, {layout.MANIFEST: b"\xff" * 512},
     {layout.MANIFEST: b"1 0 bullcow/lost.py\nend 1\n"}],
)  # fmt: skip
def test_the_zips_launcher_notices_damage(tmp_path, monkeypatch, damage):
    monkeypatch.setattr(launcher, "BY_HAND", True)
    monkeypatch.chdir(fill(tmp_path, small_game({"main.py": b"pass"})))
    assert launcher.complete()
    fill(tmp_path, damage)
    assert not launcher.complete()


@pytest.mark.parametrize("by_hand", [False, True])
def test_every_launcher_needs_the_manifests_last_line(tmp_path, monkeypatch, by_hand):
    monkeypatch.setattr(launcher, "BY_HAND", by_hand)
    game = small_game({"main.py": b"pass"})
    monkeypatch.chdir(fill(tmp_path, game))
    assert launcher.complete()
    whole = game[layout.MANIFEST]
    for cut in [whole[:size] for size in range(whole.rindex(b"end ") + 4)] + [b"\xff" * 512]:
        fill(tmp_path, {layout.MANIFEST: cut})
        assert not launcher.complete()
    (tmp_path / layout.MANIFEST).unlink()
    assert not launcher.complete()


def test_the_launcher_starts_the_game_on_the_vm(vm, tmp_path):
    game = small_game({"__init__.py": b"", "shell/start.py": b"def run(): print('playing')"})
    fill(tmp_path, game | {"board.py": b""})
    done = subprocess.run([vm, "code.py"], cwd=tmp_path, capture_output=True, timeout=20)
    assert done.stdout.strip() == b"playing"


def test_new_packages_and_data_need_no_telling(tmp_path, monkeypatch):
    taken = ["art/new/font.raw", "books/NOTES", "fresh/__init__.py", "fresh/deep/module.py"]
    left = ["art/.DS_Store", "art/__pycache__/x.pyc", "fresh/module.py~"]
    fill(tmp_path, dict.fromkeys(taken + left, b""))
    monkeypatch.setattr(contents.bullcow, "__path__", [str(tmp_path)])
    found = [path for path, source in contents._sources() if source.is_relative_to(tmp_path)]
    assert found == [f"bullcow/{path}" for path in taken]


def test_the_wheel_lists_every_package():
    root = TESTS.parent
    listed = (root / "pyproject.toml").read_text("utf-8").split("\npackages = [")[1].split("]")[0]
    found = {
        ".".join(path.parent.relative_to(root / top).parts)
        for top, package in (("firmware", "bullcow"), ("host_tools", "bullcow_host"))
        for path in (root / top / package).rglob("__init__.py")
        if "node_modules" not in path.parts
    }
    assert set(re.findall(r'"(.+)"', listed)) == found | {"bullcow_boards"}
