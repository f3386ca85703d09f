"""Lists the platform's own names, which an install's renaming needs: `make vocabulary`."""

from __future__ import annotations

import array
import ast
import builtins
import collections
import io
import keyword
import re
import textwrap
import time
from importlib import metadata
from pathlib import Path

from bullcow_host.bundle import vocabulary

# Modules of a PyBadge's CircuitPython 10. Those that other boards may lack are drawn on last.
_BUILT_IN = (
    "alarm analogio audiobusio audiocore audiomixer audiomp3 bitbangio bitmaptools busdisplay "
    "busio countio digitalio fontio fourwire keypad microcontroller pulseio pwmio rotaryio rtc "
    "storage supervisor terminalio touchio traceback usb_cdc usb_hid usb_midi watchdog ulab "
    "adafruit_bus_device adafruit_pixelbuf _pixelmap _bleio i2ctarget onewireio sdcardio synthio "
    "vectorio msgpack epaperdisplay frequencyio ps2io audioio samd _stage"
)
# The standard library has no stubs of CircuitPython's. CPython's objects have a few names more.
_STANDARD = (
    *(str, bytes, bytearray, memoryview, int, float, list, tuple, dict, set, range, slice),
    *(property, OSError, StopIteration, type(_ for _ in ()), array.array, collections.deque),
    *(collections.OrderedDict, io.BytesIO, re.Pattern, re.Match, time.struct_time),
)
# What CircuitPython has of errno, math, os, random, binascii, gc, json, select and sys.
_STANDARD_MODULES = (
    "EACCES EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED ECONNRESET EEXIST "
    "EHOSTUNREACH EINPROGRESS EINVAL EIO EISDIR ENOBUFS ENODEV ENOENT ENOMEM ENOSPC ENOTCONN "
    "EOPNOTSUPP EPERM EROFS ETIMEDOUT errorcode atan2 copysign fabs fmod frexp isnan ldexp modf pi "
    "trunc chdir getcwd getenv listdir uname unlink nodename sysname machine choice getrandbits "
    "randint randrange uniform a2b_base64 b2a_base64 hexlify unhexlify isenabled mem_alloc "
    "mem_free dump dumps loads separators POLLERR POLLHUP POLLIN POLLOUT ipoll modify argv "
    "implementation maxsize platform stderr stdout version_info mktime monotonic_ns"
)
# Methods of ulab's arrays and functions of its submodules, which its stubs leave out.
_ULAB = (
    "asarray bitwise_and bitwise_or bitwise_xor byteswap cho_solve cholesky convolve det eig fft "
    "flat flatten fmin frombuffer gammaln ifft inv left_shift linalg loadtxt newton norm numpy "
    "polyfit polyval qr reshape right_shift savetxt scipy solve_triangular sosfilt transpose"
)
# What else a PyBadge has, and the VM never looks for in a class of ours: its pins and clocks, and
# the rarer exceptions, methods and keywords.
_PINS = [
    *(f"P{port}{number:02}" for port, count in (("A", 24), ("B", 18)) for number in range(count)),
    *(
        f"{kind}{number}"
        for kind, count in (("D", 14), ("A", 10), ("EVSYS_", 12))
        for number in range(count)
    ),
    *(f"SERCOM{number}_CORE" for number in range(8)),
]
_RARE = (
    "ArithmeticError BrokenPipeError ConnectionError EOFError IndentationError LookupError "
    "NameError OverflowError SyntaxError TimeoutError UnicodeError ZeroDivisionError BytesIO "
    "StringIO FileIO OrderedDict ColorConverter Colorspace OnDiskBitmap RGB555 RGB565 RGB888 "
    "BGR555 BGR565 MISO MOSI SCK SCL SDA RX TX LED LIGHT DAC USB TFT_CS TFT_DC TFT_LITE TFT_MOSI "
    "TFT_RST TFT_SCK appendleft popleft deque namedtuple move_to_end difference intersection union "
    "difference_update intersection_update symmetric_difference issubset issuperset isdisjoint "
    "islower isspace lstrip rsplit fromhex setdefault readline readlines getvalue tobytes tolist "
    "itemsize imag real inf nan dither convert colorspace color_count palette_index value_count "
    "bits_per_pixel is_transparent input_colorspace column_pins row_pins pin_a pin_b voice_count "
    "samples_signed half_duplex manufacturer product report_id run_mode seconds tm_isdst tm_mday "
    "tm_mon tm_sec tm_wday atexit getpass locale getlocale warnings warn zlib decompress rainbowio "
    "colorwheel delimiter comments skiprows usecols max_rows footer edgeitems maxiter rtol xtol "
    "xatol fatol bisect optimize signal special utils inplace strides"
)
# The stubs of those modules have these, and the image does not.
_STUBS_ONLY = (
    "arrays buf cls cpus deinited distance external_clock f fill_value fp lgamma xp StatusBar "
    "DigitalInOutProtocol FontProtocol unsafe_disable_usb_drive"
)
_STANDARD_KEYWORDS = "byteorder encoding errors keepends key length maxsplit reverse sep signed"


def _stubs() -> dict[str, list[ast.AST]]:
    found: dict[str, list[ast.AST]] = collections.defaultdict(list)
    for file in metadata.files("circuitpython-stubs") or ():
        module, is_stubs, _ = file.parts[0].partition("-stubs")
        # The stub of `micropython` needs a newer Python.
        if is_stubs and file.suffix == ".pyi" and module != "micropython":
            found[module] += ast.walk(ast.parse(Path(file.locate()).read_bytes()))
    return found


def _defined(nodes: list[ast.AST], positional: bool) -> set[str]:
    """An image holds a parameter's name only if it may be given by keyword."""
    names = set()
    for node in nodes:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names.add(name)
            case ast.AnnAssign(target=ast.Name(id=name)):
                names.add(name)
            case ast.arguments(args=others, kwonlyargs=by_keyword):
                also = others if positional or by_keyword else []
                names |= {parameter.arg for parameter in (*by_keyword, *also)}
    return {name for name in names if not name.startswith("_")}


def text() -> str:
    stubs = _stubs()
    standard = {name for kind in _STANDARD for name in dir(kind) if not name.startswith("_")}
    standard |= {*_STANDARD_KEYWORDS.split(), "pend_throw"}
    # Our classes may inherit these, and `Label` inherits from a class of displayio.
    inherited = standard | _defined(stubs["displayio"], True) | {*dir(builtins), *keyword.kwlist}
    unfit = inherited | {*_STUBS_ONLY.split()}
    in_rom = _STANDARD_MODULES.split() + _ULAB.split()
    for module in _BUILT_IN.split():
        in_rom += module, *sorted(_defined(stubs[module], False))
    spare = dict.fromkeys(name for name in in_rom if name not in unfit)
    spare |= dict.fromkeys((*_PINS, *_RARE.split()))
    every = standard.union(*(_defined(nodes, True) for nodes in stubs.values()))
    lists = (textwrap.fill(" ".join(names), 100) for names in (spare, sorted(every - set(spare))))
    return "\n\n".join(("# Written by `make vocabulary`. vocabulary.py says what it is.", *lists))


if __name__ == "__main__":
    vocabulary.PATH.write_text(text() + "\n", encoding="ascii", newline="\n")
