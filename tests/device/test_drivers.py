"""What each board loads, and the parts that only some have: I2S, and an ESP32's nvm."""

import pytest

from bullcow.ui.paint.theme import KEY_NAMES
from bullcow_host import bundle
from bullcow_host.simulator.board.chips import Nvm, PowerCut, Supply
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.run.vm import VmHandheld

OPTIONAL = {"board_keyboard", "displays", "holds", "i2s", "keyboard", "touchscreen"}
FOREVER = "\nwhile True: time.sleep(0.02)"
I2S = """
import audiobusio, board, synthio
synthesizer = synthio.Synthesizer(sample_rate=32000)
audiobusio.I2SOut(board.AUDIO_BCLK, board.AUDIO_LRCLK, board.AUDIO_DIN).play(synthesizer)
synthesizer.press(synthio.Note(frequency=440))
"""


@pytest.mark.parametrize(
    ("board", "drivers"),
    [
        ("pybadge", set()),
        ("hack_club_sprig", {"i2s"}),
        ("m5stack_cardputer", {"board_keyboard", "i2s"}),
        ("adafruit_fruit_jam", {"board_keyboard", "displays"}),
        ("pyportal", {"board_keyboard", "touchscreen"}),
    ],
)
def test_a_board_loads_only_its_own_drivers(switch_on, board, drivers):
    lost = {f"bullcow/device/{name}.py": "raise SystemError" for name in OPTIONAL - drivers}
    handheld = switch_on("Solo", "Classic", board=board, files=lost).handheld
    loaded = handheld.module("sys").modules
    assert "no sound" not in handheld.console
    assert any("touch" in name for name in loaded) == ("touchscreen" in drivers)


@pytest.mark.parametrize("board", ["hack_club_sprig", "m5stack_cardputer"])
def test_i2s_plays_the_same_tunes_as_pwm_and_then_falls_silent(switch_on, board):
    ours, theirs = (switch_on("Solo", board=name) for name in (board, "pajenicko_picopad"))
    for player in ours, theirs:
        player.choose("Classic")
    assert ours.handheld.tones and not ours.handheld.tone
    heard = [pytest.approx(tone, abs=0.001) for tone in theirs.handheld.tones]
    assert ours.handheld.tones == heard


def test_i2s_sounds_from_the_installed_bytecode(vm):
    with VmHandheld("hack_club_sprig", vm=vm) as handheld:
        handheld.press("DOWN")
        assert handheld.tones and not handheld.tone


def test_a_broken_amplifier_is_only_silent(switch_on):
    player = switch_on("Solo", "Classic", board="hack_club_sprig", broken=["speaker"])
    assert player.read().code and not player.handheld.tones


def test_an_amplifier_is_silent_with_crossed_pins_or_an_odd_rate(run_program):
    def tone(right="", wrong=""):
        return run_program(I2S.replace(right, wrong) + FOREVER, "hack_club_sprig").tone

    assert tone() == (440, 1)
    assert not tone("BCLK, board.AUDIO_LRCLK", "LRCLK, board.AUDIO_BCLK")
    assert not tone("32000", "7040")


def test_the_heap_leaves_an_esp32_the_memory_that_its_drivers_need():
    source = "import gc, supervisor; gc.disable = lambda: print('claim')\n"
    source += "supervisor.set_next_code_file = lambda name: print(len(name or ''))\n"
    launcher = source + bundle.files()["code.py"].decode()
    with Handheld("m5stack_cardputer", files={"code.py": launcher}) as handheld:
        assert handheld.console.split()[:4] == ["20480", "claim", "0", "bullcow"]


@pytest.mark.parametrize("cap", ["ENTER", "ESC", "L", "TAB", "P", "HOLD A", "HOLD B"])
def test_no_board_s_legend_is_wider_than_a_pybadge_s(cap):
    names = KEY_NAMES.split(",")
    tiles = names.count(cap) or len(cap)
    assert tiles <= names.count("A" if cap in ("ENTER", "ESC", "L") else "SEL")


def test_an_esp32_s_nvm_is_zeros_at_first_and_after_a_cut():
    supply = Supply()
    nvm = Nvm(supply, "esp32")
    assert nvm.data == bytes(8192)
    nvm.write(0, b"kept")
    supply.cut_after(5)
    with pytest.raises(PowerCut):
        nvm.write(100, b"more")
    assert nvm.data == bytes(8192)


def test_a_cardputer_saves_on_usb_and_plays_on_if_the_heap_has_no_room_for_nvm(switch_on):
    player = switch_on("Solo", "Classic", board="m5stack_cardputer", usb=True)
    player.enter("1234")
    player.power()
    assert len(player.read().guesses) == 1
    player.handheld.circuit.requests["nvm_copy"] = lambda _: 1 << 60
    player.enter("5678")
    assert player.read().notice == "Cannot save" and len(player.read().guesses) == 2
