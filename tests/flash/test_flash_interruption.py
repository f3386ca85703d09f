"""Cuts an install, an upgrade and an uninstall at every step, and inside every write."""

import shutil

import pytest

from bullcow import launcher
from bullcow_host import bundle
from bullcow_host.bundle import choices, launchers, layout
from bullcow_host.flash import plan
from bullcow_host.flash.volume import Volume
from support.drives import fill, isolated, make_drive, small_game, snapshot  # noqa: F401

pytestmark = pytest.mark.usefixtures("isolated")

# Equal sizes on purpose: the launcher's size check alone cannot tell these apart.
OLD = small_game({"main.py": b"old", "a/b.py": b"old", "same.py": b"=", "gone/c.py": b"old"})
NEW = small_game({"main.py": b"new", "a/b.py": b"new", "same.py": b"=", "added/d.py": b"new"})
OLD[layout.LAUNCHER] = launchers.sealed(b"# An earlier launcher.\n")
SAVES = {layout.SAVES: b"progress".ljust(layout.SAVES_SIZE, b"\0")}
OTHERS = {"settings.toml": b"A = 1\n", "lib/mine.py": b"library", "main.py": b"spare"}
OWNERS = {
    "nothing": {},
    "code.py": {"code.py": b"mine"},
    "every clash": {
        "code.py": b"mine",
        "CODE.TXT": b"mine first",
        "bullcow.py": b"my module",
        "bullcow/session.py": b"my own game",
    },
}


def carry_out(root, make_plan):
    volume = Volume(root)
    for step in make_plan(volume).steps:
        volume.apply(step)


def cuts(root, make_plan):
    """Yield a copy of the drive as each possible interruption leaves it."""
    volume = Volume(root)
    steps = make_plan(volume).steps
    assert len(steps) > 5
    for number, step in enumerate(steps):
        size = len(step.content)
        for length in (None, *({0, size // 2, size - 1} if size else ())):
            copy = shutil.copytree(root, root.with_name(f"cut-{number}-{length}"))
            if length is not None:
                Volume(copy).apply(step._replace(content=step.content[:length]))
            yield copy
        volume.apply(step)


def what_runs(root, monkeypatch):
    """Follow CircuitPython's choice of program, and then the launcher's own check."""
    files = snapshot(root)
    names = {path.lower(): path for path in files}
    program = files[next(names[n] for n in ("code.txt", "code.py", "main.py") if n in names)]
    if not bundle.is_launcher(program):
        return {path: data for path, data in files.items() if not path.startswith(layout.DATA)}
    with monkeypatch.context() as patch:
        patch.chdir(root)
        if not launcher.complete():
            return "flash again"
    return game_of(files)


def game_of(files):
    return {p: d for p, d in files.items() if p.startswith("bullcow/") and "/manifest." not in p}


def assert_whole(running, theirs):
    """The user's program has all of its modules, whatever else is there."""
    first = next((name for name in ("CODE.TXT", "code.py") if name in theirs), "main.py")
    needed = [first, *(path for path in theirs if path.startswith(("bullcow/", "bullcow.")))]
    assert all(running[path] == theirs[path] for path in needed)
    assert first == "CODE.TXT" or "CODE.TXT" not in running


def install_new(volume):
    return plan.install(volume, NEW)


@pytest.mark.parametrize("owner", OWNERS)
def test_first_install(tmp_path, monkeypatch, owner):
    root = make_drive(tmp_path / "drive", OTHERS | OWNERS[owner])
    before = snapshot(root)
    mended = []
    for cut in cuts(root, install_new):
        running = what_runs(cut, monkeypatch)
        if running not in ("flash again", game_of(NEW)):
            assert_whole(running, before)
        undone = shutil.copytree(cut, cut.with_name(f"{cut.name}-undone"))
        carry_out(undone, plan.uninstall)
        assert {p: d for p, d in snapshot(undone).items() if layout.DATA not in p} == before
        carry_out(cut, install_new)
        mended.append(snapshot(cut))
    assert all(files == snapshot(root) for files in mended)
    assert what_runs(root, monkeypatch) == game_of(NEW)


@pytest.mark.parametrize("then", [NEW, OLD], ids=["finished", "rolled back"])
def test_upgrade(tmp_path, monkeypatch, then):
    root = make_drive(tmp_path / "drive", OTHERS | SAVES | {"code.py": b"mine"})
    carry_out(root, lambda volume: plan.install(volume, OLD))
    kept = {path: data for path, data in snapshot(root).items() if path not in OLD}
    seen = []
    for cut in cuts(root, install_new):
        seen.append(what_runs(cut, monkeypatch))
        carry_out(cut, lambda volume: plan.install(volume, then))
        files = snapshot(cut)
        # Rolled back, the other version's files cannot be told from the user's, and are kept.
        spare = [path for path in files if "/edited/" in path and then is OLD]
        assert {path: files[path] for path in files if path not in spare} == kept | then
    assert all(running in (game_of(OLD), "flash again", game_of(NEW)) for running in seen)
    assert seen[0] == game_of(OLD)
    assert "flash again" in seen


def test_upgrade_keeps_edits_wherever_it_is_cut(tmp_path, monkeypatch):
    root = make_drive(tmp_path / "drive")
    carry_out(root, lambda volume: plan.install(volume, OLD))
    edits = {"bullcow/session.py": b"edited", "bullcow/a/mine.py": b"added"}
    fill(root, edits)
    whole = game_of(OLD | edits), "flash again", game_of(NEW)
    for cut in cuts(root, install_new):
        assert what_runs(cut, monkeypatch) in whole
        carry_out(cut, install_new)
        files = snapshot(cut)
        assert {path: files[f"{layout.BACKUP}/edited/{path}"] for path in edits} == edits
        assert game_of(files) == game_of(NEW)


@pytest.mark.parametrize("owner", OWNERS)
def test_uninstall(tmp_path, monkeypatch, owner):
    root = make_drive(tmp_path / "drive", OTHERS | SAVES | OWNERS[owner])
    before = snapshot(root)
    carry_out(root, install_new)
    for cut in cuts(root, plan.uninstall):
        running = what_runs(cut, monkeypatch)
        if running not in ("flash again", game_of(NEW)):
            assert_whole(running, before)
        again = shutil.copytree(cut, cut.with_name(f"{cut.name}-again"))
        carry_out(again, install_new)
        assert what_runs(again, monkeypatch) == game_of(NEW)
        for drive in (cut, again):
            carry_out(drive, plan.uninstall)
            assert snapshot(drive) == before
    assert snapshot(root) == before


def test_changing_to_beside(tmp_path):
    root = make_drive(tmp_path / "drive", OTHERS | SAVES | {"code.py": b"mine", "code.txt": b"too"})
    before = snapshot(root)
    carry_out(root, lambda volume: plan.install(volume, OLD))
    beside = choices.applied(NEW, True, None)
    for cut in cuts(root, lambda volume: plan.install(volume, beside)):
        carry_out(cut, lambda volume: plan.install(volume, beside))
        assert snapshot(cut) == before | beside
