"""Rule set ids, as the commands take them."""

from __future__ import annotations

import re

from bullcow.core.game.rules import BULL, MAX_TRIES, PRESET_IDS, PRESETS, Rules, rules_for
from bullcow_host.errors import InputError

CHOICES = (
    ", ".join(PRESET_IDS)
    + ", or PLACES:LOW-HIGH[:repeats] such as 4:0-9:repeats; add :nozero for no leading zero"
)
DEVICE_PLACES, HOST_PLACES = 5, 6  # The most that a game has, and that `solve` takes.


class _LongRules(Rules):
    """Rules with one place more than the device plays."""

    def __init__(self, low: int, high: int, repeats: bool, nozero: bool) -> None:
        super().__init__(DEVICE_PLACES, low, high, repeats, MAX_TRIES, nozero=nozero)
        self.places = HOST_PLACES
        self.shape = bytes((HOST_PLACES, low, high, repeats))
        self.win = HOST_PLACES * BULL
        self.size *= high - low + 1 - (0 if repeats else DEVICE_PLACES)
        if not self.size:
            raise ValueError("too few digits for a code without repeats")


def parse_rules(text: str, most_places: int = DEVICE_PLACES) -> Rules:
    name, nozero = re.subn(r":nozero(?=:repeats$|$)", "", text.strip().lower(), count=1)
    if name in PRESET_IDS:
        preset = PRESETS[PRESET_IDS.index(name)]
        places, low, high, repeats = preset.shape
        return rules_for(places, low, high, repeats, preset.tries, nozero)
    custom = re.fullmatch(r"([0-9]{1,3}):([0-9]{1,3})-([0-9]{1,3})(:repeats)?", name)
    if not custom:
        raise InputError(f"unknown rules {text!r}. Use {CHOICES}.")
    places, low, high = map(int, custom.group(1, 2, 3))
    try:
        if not 3 <= places <= most_places:
            raise ValueError(f"a code has 3 to {most_places} places")
        if places > DEVICE_PLACES:
            return _LongRules(low, high, bool(custom[4]), bool(nozero))
        return Rules(places, low, high, bool(custom[4]), MAX_TRIES, nozero=bool(nozero))
    except ValueError as error:
        raise InputError(f"impossible rules {text!r}: {error}.") from None
