"""Turns typed digits into the key presses that dial them. The firmware sees only its own keys."""

from __future__ import annotations

from bullcow_host.simulator.player import Player, ScreenError


class Typist:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._typed = 0

    def reset(self) -> None:
        """The next digit starts a new code."""
        self._typed = 0

    def type(self, digit: str) -> str:
        """Dial a digit and move right. Returns why that cannot be done, or ""."""
        player = self._player
        player.wait(0)  # A fast typist is ahead of the last answer's animation.
        if player.read().entry() is None:
            self.reset()
            return "This screen takes no digits. Use the arrows and Enter."
        try:
            if not self._typed:
                player.move_to_place(0)
            player.turn_to(digit)
        except ScreenError as error:
            return f"There is {error}"
        player.insist("RIGHT")
        self._typed += 1
        return ""

    def step_back(self) -> bool:
        """Return to the last digit typed, if there is one."""
        if not self._typed or self._player.read().entry() is None:
            return False
        self._typed -= 1
        self._player.insist("LEFT")
        return True
