"""Handhelds that skip most of the turns in which the firmware only waits."""

from __future__ import annotations

from bullcow_host.simulator.run.controls import IDLE_MS, Controls
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.run.vm import VmHandheld

_HASTE_MS = 200


class Hasty(Controls):
    """Makes a short wait long. The firmware times by the clock, so only empty turns are lost."""

    def step(self) -> int:
        sleep = super().step()
        if 0 < sleep < IDLE_MS:
            self.circuit.supply.now += _HASTE_MS
        return sleep


class HastyHandheld(Hasty, Handheld):
    pass


class HastyVm(Hasty, VmHandheld):
    pass
