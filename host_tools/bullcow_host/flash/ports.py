"""Finds the serial port of the board that a drive belongs to."""

from __future__ import annotations

from serial.tools import list_ports

from bullcow_host import boards
from bullcow_host.flash.drives import Drive


def find(drive: Drive) -> str | None:
    """The console with this board's USB id and serial number. No port is opened to find out."""
    board = boards.supported().get(drive.board_id)
    if not board or not drive.uid:
        return None
    ports = [
        port
        for port in list_ports.comports()
        if (port.vid, port.pid) == board.USB_ID and (port.serial_number or "").upper() == drive.uid
    ]
    # A boot.py can add a data port. It is named CDC2, and comes after the console.
    ports.sort(
        key=lambda port: ("CDC2" in (port.interface or ""), port.location or "", port.device)
    )
    return ports[0].device if ports else None
