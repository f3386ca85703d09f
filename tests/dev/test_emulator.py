"""What can be checked of `make emulate` without an image."""

import zlib

from bullcow_dev import tour
from bullcow_dev.emulator.__main__ import main, report
from bullcow_dev.emulator.chip import BoardError
from bullcow_dev.emulator.figures import Figure
from bullcow_dev.measure.recording import record, replay
from bullcow_host.simulator.run.handheld import Handheld


def test_a_miss_either_way_fails(capsys):
    assert not report("Met", [Figure("Time", 36.4, "ms", 36), Figure("Heap", 38, "KB", least=38)])
    assert "| Time | 36 ms | 36 ms |" in capsys.readouterr().out
    assert report("Slow", [Figure("Time", 36.6, "ms", 36)])
    assert report("Full", [Figure("Heap", 37, "KB", least=38)])
    assert report("Grown", [Figure("Areas", 1, most=0)])


def test_a_crash_is_a_miss(capsys):
    def rows():
        yield Figure("Time", 1)
        raise BoardError("it raised")

    assert report("Crashed", rows())
    said = capsys.readouterr()
    assert "MISSED" in said.out and "it raised" in said.err


def test_a_folder_without_an_image_is_refused(capsys, tmp_path):
    assert main([str(tmp_path)]) == 2
    assert "has no firmware.bin" in capsys.readouterr().err


def everything(player):
    player.choose("Solo")
    player.choose("Classic")
    player.handheld.type("1234")
    player.press("A")
    player.hold("UP", 600)
    player.wait(3000)
    player.power()
    yield "resumed"


def test_a_recording_holds_keys_typing_waits_and_power_cuts():
    recording = record("pybadge", (everything,), True)
    assert {step.action for step in recording.steps} == {"hold", "type", "advance", "power"}
    assert len(set(recording.entropy)) == 2 and recording.steps[-1].state == "resumed"
    with Handheld(seed=tour.SEED, saves=tour.veteran_saves()) as handheld:
        replay(handheld, recording)
        assert handheld.frame().tobytes() == zlib.decompress(recording.steps[-1].picture)
        assert handheld.circuit.drive.saves == recording.saves
