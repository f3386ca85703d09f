"""The virtual handhelds, mostly with small programs in the game's place."""

import sys
import threading

import pytest

from bullcow_host import boards, bundle
from bullcow_host.bundle import launchers
from bullcow_host.bundle.layout import SAVES_SIZE
from bullcow_host.errors import InputError
from bullcow_host.simulator.board.keys import KEYS
from bullcow_host.simulator.run import controls, watchdog
from bullcow_host.simulator.run import vm as vms
from bullcow_host.simulator.run.handheld import FirmwareError, Handheld
from bullcow_host.simulator.run.painter import Painter
from bullcow_host.simulator.run.vm import VmHandheld
from support import UNLIKE_BOARDS

LOOP = """
import microcontroller, os, storage, sys, time, traceback
sys.path.insert(0, "bullcow/lib")
import bullcow
from bullcow.device.buttons import Buttons
buttons = Buttons()
%s
try:
    while True:
        time.sleep(0.02)
        key = buttons.poll(20)
        if key:
            %s
finally:
    %s
"""
WRITE = """storage.remount("/", readonly=False)
file = open("bullcow-data/saves.bin", "r+b")
print(file.read(1), microcontroller.nvm[0]); file.seek(0)"""
SAVE = "file.write(key[0].encode() * 512); os.sync(); microcontroller.nvm[0] = 7"


def program(on_key="print(key)", setup="", finish="pass"):
    return {"code.py": LOOP % (setup, on_key, finish)}


@pytest.fixture(params=["cpython", "vm"])
def kind(request):
    if request.param == "cpython":
        return Handheld
    request.getfixturevalue("vm")
    return VmHandheld


@pytest.mark.parametrize("board", [name for name in boards.supported() if boards.find(name).KEYS])
def test_every_key_reaches_the_firmware(kind, board):
    with kind(board, files=program()) as handheld:
        handheld.press(*KEYS)
        assert tuple(handheld.console.split()) == KEYS
        with pytest.raises(InputError, match="unknown key 'Z'"):
            handheld.press("Z")


def test_holding_and_leaning():
    with Handheld("pygamer", files=program()) as handheld:
        handheld.stick(0.2, 0)
        handheld.settle()
        handheld.stick(0, -1)
        handheld.settle()
        handheld.stick(0, 0)
        start = handheld.now
        handheld.hold("LEFT", 560)
        assert handheld.console.split() == ["UP"] + ["LEFT"] * 3
        assert handheld.now - start == 580


@pytest.mark.parametrize("board", UNLIKE_BOARDS)
def test_the_game_shows_the_same_on_both_interpreters(vm, board):
    with Handheld(board, 5) as one, VmHandheld(board, 5) as other:
        assert one.console == other.console and one.console.endswith(" ready\n")
        for key in ("A", "A", "A", "UP", "START"):
            one.press(key)
            other.press(key)
            assert one.layers() == other.layers() != []
        assert (one.tones, one.leds, one.now) == (other.tones, other.leds, other.now)


def test_a_frame_painted_in_steps_equals_one_painted_afresh():
    with Handheld(seed=1) as handheld:
        frames = set()
        for key in ("DOWN", "UP", "A", "A", "A", "UP"):
            handheld.press(key)
            fresh = Painter(160, 128).paint(handheld.circuit.panel.picture).tobytes()
            assert handheld.frame().tobytes() == fresh
            frames.add(fresh)
        assert len(frames) == 6


def test_handhelds_share_nothing_and_leave_nothing():
    threads = threading.active_count()
    with Handheld() as one, Handheld("pygamer") as other:
        assert one.module("bullcow.shell.loop") is not other.module("bullcow.shell.loop")
        assert one.module("board").board_id == "pybadge"
        assert "bullcow.shell.loop" not in sys.modules
    assert threading.active_count() <= threads


def test_a_seed_fixes_urandom(kind):
    files = program(setup="print(os.urandom(8))")
    consoles = []
    for make, seed in ((Handheld, 3), (kind, 3), (kind, 4), (kind, None), (kind, None)):
        with make(seed=seed, files=files) as handheld:
            consoles.append(handheld.console)
    assert consoles[0] == consoles[1] and len(set(consoles)) == 4


def test_a_cut_loses_unsynced_data_and_skips_finally(kind):
    files = program("file.write(b'A' * 512)", WRITE, "print('finally'); os.sync(); file.close()")
    with kind(files=files) as handheld:
        handheld.press("A")
        handheld.power()
        assert handheld.console == "b'\\x00' 255\n" * 2
        assert (handheld.resets, handheld.circuit.drive.flash.erases) == (0, {})


def test_a_scheduled_cut_starts_the_board_again(kind):
    with kind(files=program(SAVE, WRITE)) as handheld:
        handheld.circuit.supply.cut_after(2)
        handheld.press("A")
        assert handheld.console == "b'\\x00' 255\nb'\\xff' 255\n"


def test_a_reset_commits_the_cache_and_closes_nothing(kind):
    files = program("file.write(b'A' * 512); microcontroller.reset()", WRITE, "file.close()")
    with kind(files=files) as handheld:
        handheld.press("A")
        assert handheld.console.endswith("b'A' 255\n")
        assert (handheld.resets, handheld.circuit.drive.flash.erases) == (1, {3: 1})


@pytest.mark.parametrize("fault", ["1 // 0", "traceback.print_exception(ZeroDivisionError())"])
def test_a_firmware_exception_is_raised_or_only_printed(kind, fault):
    with kind(files=program(fault)) as handheld, pytest.raises(FirmwareError, match="ZeroDivision"):
        handheld.press("A")
    with kind(files=program(fault), strict=False) as handheld:
        handheld.press("A", "B")
        assert "ZeroDivisionError" in handheld.console
        assert handheld.running == fault.startswith("traceback")


def test_firmware_that_never_rests_is_reported(monkeypatch):
    monkeypatch.setattr(controls, "_SETTLE_TURNS", 50)
    with pytest.raises(FirmwareError, match="still busy"):
        Handheld(files={"code.py": "import time\nwhile True: time.sleep(0)"})
    with pytest.raises(FirmwareError, match="resets again and again"):
        Handheld(files={"code.py": "import microcontroller\nmicrocontroller.reset()"})


def test_a_lost_file_stops_the_zips_launcher(kind):
    launcher = launchers.by_hand(bundle.files()["code.py"])
    with kind(files={"code.py": launcher, "bullcow/session.py": None}) as handheld:
        assert "not fully" in handheld.console


DRIVERS = """from bullcow.device.lights import Lights
from bullcow.device.power import Power
from bullcow.device.sound import Sound
sound, lights, power = Sound(), Lights(), Power()
sound.open()
sound.volume = 5"""
PERFORM = "sound.play(b'A4:1' * (key == 'A')); sound.update(); lights.show(1, 0, 1)"


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_tones_and_lights(kind, board):
    with kind(board, files=program(PERFORM, DRIVERS)) as handheld:
        for _ in range(3):  # The amplifier takes a moment to wake.
            if not handheld.tone:
                handheld.press("A")
        assert handheld.tone == (440, pytest.approx(1, abs=0.1))
        assert handheld.leds == [(8, 0, 0), *[(0, 0, 0)] * 4][: handheld.board.PIXELS]
        handheld.press("B")
        assert handheld.tone is None and len(handheld.tones) == 1


def test_broken_parts(kind):
    with kind(files=program(PERFORM, DRIVERS), broken=["speaker", "pixels"]) as handheld:
        handheld.press("A")
        assert "no sound" in handheld.console and "no lights" in handheld.console
        assert not handheld.tones and set(handheld.leds) == {(0, 0, 0)}


def test_battery_and_cable(kind):
    with kind(files=program("print(power.battery())", DRIVERS)) as handheld:
        for millivolts in (3850, 3849, 3200):
            handheld.battery_mv = millivolts
            handheld.press("A")
        handheld.plug(True)
        handheld.press("A")
        assert handheld.console.split() == ["4", "3", "0", "None"]


def test_state_is_kept_by_the_first_simulator_only(tmp_path):
    files = program(SAVE, WRITE)
    with Handheld(state=tmp_path, files=files) as first:
        first.press("A")
        with Handheld(state=tmp_path, files=files) as second:
            second.press("B")
            assert "Another simulator" in second.notice and second.console == "b'A' 7\n"
        assert not first.notice
    with Handheld("pimoroni_picosystem", state=tmp_path, files=files) as later:
        assert (later.notice, later.console) == ("", "b'A' 7\n")


def test_damaged_state_is_mended_and_the_original_kept(tmp_path):
    (tmp_path / "saves.bin").write_bytes(b"Z")
    with Handheld(state=tmp_path, files=program(SAVE, WRITE)) as handheld:
        assert "saves.damaged" in handheld.notice and handheld.console == "b'Z' 255\n"
    assert (tmp_path / "saves.damaged").read_bytes() == b"Z"
    assert (tmp_path / "saves.bin").stat().st_size == SAVES_SIZE


def test_unusable_state(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="not a folder"):
        Handheld(state=tmp_path / "file")
    with Handheld(state=tmp_path / "file" / "below", files=program(SAVE, WRITE)) as handheld:
        handheld.press("A")
        assert "will not be kept" in handheld.notice
    (tmp_path / "saves.bin.new").mkdir()
    with Handheld(state=tmp_path, files=program(SAVE, WRITE)) as handheld:
        handheld.press("A")
        assert "will not be kept" in handheld.notice
    (tmp_path / "saves.bin").mkdir()
    with pytest.raises(InputError, match="cannot read"):
        Handheld(state=tmp_path)


def test_a_wrong_vm_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("BULLCOW_VM", str(tmp_path / "nothing"))
    with pytest.raises(InputError, match="BULLCOW_VM"):
        vms.find()


def test_the_vms_heap_is_weighed_and_capped(vm):
    files = program("kept.append(displayio.Bitmap(320, 500, 2))", "import displayio; kept = []")
    with VmHandheld(heap_kb=160, files=files) as handheld:
        before = handheld.heap_used()
        assert 0 < handheld.standin_bytes < before
        handheld.press("A")
        assert handheld.heap_used() - before == pytest.approx(20_000, abs=600)
        with pytest.raises(FirmwareError, match="MemoryError"):
            handheld.press(*"A" * 8)


def test_firmware_that_never_sleeps_is_stopped(kind, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE_S", 0.2)
    with pytest.raises(FirmwareError, match="has not slept"):
        kind(files={"code.py": "while True: pass"})


def test_the_user_s_ctrl_c_is_not_lost_in_the_firmware():
    with pytest.raises(KeyboardInterrupt):
        Handheld(files={"code.py": "raise KeyboardInterrupt"})
