"""Compiles the emulated chip, loads an image into it, and gives Python its state."""

from __future__ import annotations

import ctypes
import re
import shutil
import struct
import subprocess
import tempfile
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

from bullcow_host.errors import CommandError, InputError

FLASH_SIZE, SECTOR = 0x200000, 4096
_ROM_SIZE, _IMAGE_AT, _RAM_AT, _RAM_SIZE = 0x80000, 0x4000, 0x20000000, 0x30000
_PICOSECONDS = 10**9  # In a millisecond.
_NEVER = 1 << 30
_FAULTED, _TIME_UP, _SLEPT = range(3)
# In the order of processor.c's marks.
_MARKED = (
    *("mp_hal_delay_ms", "mp_hal_stdout_tx_strn", "m_malloc_fail", "gc_collect"),
    *("reset_into_safe_mode", "nlr_jump", "serial_bytes_available", "serial_read"),
)
# The profile gives time to the first of these that is on the stack, and otherwise to "python".
_WATCHED = {
    "sleep": ("mp_hal_delay_ms",),
    "collect": ("gc_collect",),
    "save": ("f_write", "supervisor_flash_flush"),
    "send": ("common_hal_busio_spi_write",),
    "compose": ("busdisplay_busdisplay_obj_refresh",),
    "names": ("qstr_find_strn",),
    "import": ("mp_builtin___import__", "mp_builtin___import___default"),
}
_TERMINAL_CODES = re.compile(r"\x1b(\][^\x1b]*\x1b\\|\[\d*[A-Z])")


class BoardError(CommandError):
    """The emulated board reset, faulted, raised or hung."""


def check(build: Path) -> None:
    """Refuse at once if anything that the emulator needs is missing."""
    for name in ("firmware.bin", "firmware.elf"):
        if not (build / name).is_file():
            raise InputError(f"{build} has no {name}. Name a build of CircuitPython for a PyBadge.")
    if missing := [program for program in ("gcc", "nm", "mcopy") if not shutil.which(program)]:
        raise CommandError(f"the emulator needs {', '.join(missing)}. Install gcc and mtools.")
    if not find_spec("unicorn"):
        raise CommandError("the emulator needs Unicorn. Run: pip install -e '.[emulator]'")


def _compiled() -> ctypes.CDLL:
    """A copy of its own, since a chip's state is the library's globals."""
    package = find_spec("unicorn")
    assert package and package.origin
    home = Path(package.origin).parent
    unicorn = [f"-I{home}/include", f"{home}/lib/libunicorn.so.2", f"-Wl,-rpath,{home}/lib"]
    sources = map(str, Path(__file__).parent.glob("*.c"))
    with tempfile.TemporaryDirectory(prefix="bullcow-chip-") as folder:
        output = f"{folder}/chip.so"
        flags = ["-O2", "-shared", "-fPIC", "-fno-strict-aliasing", "-o", output]
        subprocess.run(["gcc", *flags, *sources, *unicorn], check=True)
        return ctypes.CDLL(output)


def _symbols(elf: Path) -> dict[str, list[int]]:
    """The addresses of each name. The optimiser makes variants, such as `name.constprop.0`."""
    listed = subprocess.run(["nm", elf], check=True, capture_output=True, text=True).stdout
    found: dict[str, list[int]] = {}
    for address, name in re.findall(r"^([0-9a-f]+) \w (\w+)(?!\S*\.part)", listed, re.MULTILINE):
        found.setdefault(name, []).append(int(address, 16))
    return found


class Chip:
    """It starts switched off, with blank flash. Times are in milliseconds since power-on."""

    def __init__(self, build: Path) -> None:
        check(build)
        self._library = _compiled()
        self._library.run.argtypes = ctypes.c_uint64, ctypes.c_uint32
        self._symbols = _symbols(build / "firmware.elf")
        self.flash = self.array("flash", FLASH_SIZE)
        self.flash[:] = b"\xff" * FLASH_SIZE
        self._ram = self.array("ram", _RAM_SIZE)
        image = b"\xff" * _IMAGE_AT + (build / "firmware.bin").read_bytes()
        self.array("rom", _ROM_SIZE)[:] = image.ljust(_ROM_SIZE, b"\xff")
        for mark, name in enumerate(_MARKED, 1):
            if name not in self._symbols:
                raise InputError(f"{build}/firmware.elf has no function {name}.")
            for address in self._symbols[name]:
                self._library.mark(address, mark)

    def array(self, name: str, size: int) -> memoryview:
        return memoryview((ctypes.c_ubyte * size).in_dll(self._library, name)).cast("B")

    def word(self, name: str) -> ctypes.c_uint32:
        return ctypes.c_uint32.in_dll(self._library, name)

    def long(self, name: str) -> ctypes.c_uint64:
        return ctypes.c_uint64.in_dll(self._library, name)

    def time(self, name: str = "now") -> float:
        return self.long(name).value / _PICOSECONDS

    @property
    def console(self) -> str:
        """What has been printed since power-on."""
        printed = bytes(self.array("console", self.word("console_length").value))
        return _TERMINAL_CODES.sub("", printed.decode(errors="replace")).replace("\r", "")

    def power_on(self) -> None:
        self._library.power_on()

    def run(self, milliseconds: float, sleep: int = _NEVER) -> bool:
        """Run for that long, or until a sleep of at least `sleep` begins, and then return True."""
        outcome: int = self._library.run(int(milliseconds * _PICOSECONDS), sleep)
        if outcome == _FAULTED or "Traceback" in self.console:
            raise BoardError(f"the board reset, faulted or raised:\n{self.console[-2000:]}")
        return outcome == _SLEPT

    def free_heap(self, collect: bool = True) -> int:
        """The image's own `gc.mem_free()`. Neither the heap nor the clock keeps a trace of it."""
        ram, now = bytes(self._ram), self.long("now").value
        if collect:
            self._library.call(self._symbols["gc_collect"][0])
        tagged: int = self._library.call(self._symbols["gc_mem_free"][0])
        self._ram[:], self.long("now").value = ram, now
        return tagged >> 1

    def watch_areas(self) -> None:
        """From now to the next power-on, `area_changes` counts heap areas added and freed."""
        # The first area lies in the VM's state: the link to the next, then where its memory is.
        heap, state = (self._symbols[name][0] - _RAM_AT for name in ("_heap", "mp_state_ctx"))
        field = bytes(self._ram).index(bytes(self._ram[heap : heap + 4]), state)
        self.word("first_area").value = _RAM_AT + field - 4
        changes = self.word("area_changes").value
        self._library.look_at_areas()
        self.word("area_changes").value = changes

    def areas(self) -> list[int]:
        """The bytes in each of the heap's areas, once they are watched."""
        sizes, area = [], self.word("first_area").value
        while area:
            area, _, table = struct.unpack_from("<III", self._ram, area - _RAM_AT)
            sizes.append(table * 4 * 16)  # A byte of the table stands for four blocks.
        return sizes

    def start_profile(self) -> None:
        for bit, names in enumerate(_WATCHED.values()):
            for address in (address for name in names for address in self._symbols.get(name, ())):
                self._library.watch(address, bit)

    def take_profile(self) -> Counter[str]:
        """Whole microseconds by kind of work, since the last call."""
        self._library.book_time()
        raw = self.array("profile", 8 * 256)
        spent: Counter[str] = Counter()
        for stack, time in enumerate(raw.cast("Q")):
            kinds = (kind for bit, kind in enumerate(_WATCHED) if stack >> bit & 1)
            spent[next(kinds, "python")] += time * 1000 // _PICOSECONDS
        raw[:] = bytes(len(raw))
        del spent["sleep"]
        return +spent
