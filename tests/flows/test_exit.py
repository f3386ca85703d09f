"""Beside other games, the main menu has an Exit."""

from bullcow_host import bundle
from support.modes import follow


def test_exit_is_offered_only_beside_a_launcher_and_frees_the_drive(switch_on):
    assert "Exit" not in switch_on().text()
    launcher = bundle.files(stripped=False)["code.py"].replace(b"BESIDE = False", b"BESIDE = True")
    player = switch_on("Settings", files={"code.py": launcher})
    follow(player, [("Volume", "5"), "B", "Exit"])
    assert player.handheld.resets == 1
    player.handheld.plug(True)
    assert player.handheld.circuit.drive.host_can_write
    player.choose("Settings")
    assert "Volume < 5 >" in player.lines()


def test_on_usb_exit_reloads_the_launcher_without_a_reset(switch_on):
    launcher = bundle.files(stripped=False)["code.py"].replace(b"BESIDE = False", b"BESIDE = True")
    player = switch_on(files={"code.py": launcher}, usb=True)
    player.handheld.circuit.next_code_file = "play_bullcow.py", 15  # As if it were sticky.
    player.choose("Exit")
    assert player.handheld.console.count(" ready") == 2 and not player.handheld.resets
    assert player.handheld.circuit.next_code_file == ("", 0)
