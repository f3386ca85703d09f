"""The window, on SDL's dummy drivers, with posted events and a clock that the test moves."""

import os
import subprocess
import sys
from contextlib import ExitStack
from itertools import combinations, pairwise
from types import SimpleNamespace

import pygame
import pytest

from bullcow.ui.paint import theme
from bullcow_host import boards
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.script.player import Player
from bullcow_host.simulator.window import audio, window
from bullcow_host.simulator.window.case import Layout, largest_scale
from bullcow_host.simulator.window.window_keys import POWER


class Desk:
    def __init__(self, handheld, clock):
        self.handheld, self.clock = handheld, clock
        self.player = Player(handheld)
        self.window = window.Window(handheld, 2)
        self.layout = self.window.case.layout
        self.window.turn()

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))
        self.window.turn()

    def down(self, name, mod=0):
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, scancode=0)

    def tap(self, *names):
        for name in names:
            self.down(name)
            self.post(pygame.KEYUP, key=pygame.key.key_code(name))

    def click(self, control, seconds=0):
        self.post(pygame.MOUSEBUTTONDOWN, button=1, pos=self.layout.controls[control].center)
        self.wait(seconds)
        self.post(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))

    def wait(self, seconds):
        for _ in range(round(seconds * 200)):
            self.clock.now += 0.005
            self.window.turn()

    def start_game(self):
        self.player.choose("Solo")
        self.player.choose("Classic")
        return self

    def pixels(self, rect):
        return pygame.image.tobytes(pygame.display.get_surface().subsurface(rect), "RGB")

    def selected(self):
        return self.player.read().selected


@pytest.fixture
def desk(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now, sleep=lambda seconds: None)
    monkeypatch.setattr(window, "time", clock)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with ExitStack() as stack:

        def open_desk(board="pybadge", **options):
            stack.enter_context(window.desktop())
            return Desk(stack.enter_context(Handheld(board, seed=1, **options)), clock)

        yield open_desk


@pytest.mark.parametrize("board", boards.supported())
def test_every_board_plays_and_is_drawn_crisply(desk, board):
    game = desk(board)
    game.tap("down", "down", "up", "up", "return")
    game.wait(0.2)  # No finger presses a keyboard's key twice at once.
    game.player.choose("Classic")
    game.tap(*"9876", "return")
    game.wait(1.5)
    assert game.player.lines()[1].startswith("1 9876 ")
    game.handheld.circuit.display.level = 1
    game.window.turn()
    expected = game.handheld.frame().resize(game.layout.screen.size, resample=0)
    assert game.pixels(game.layout.screen) == expected.tobytes()


SHAPES = [boards.sized(*size) for size in ((160, 120), (240, 135), (480, 320), (320, 480))]


@pytest.mark.parametrize(
    "board", [*boards.supported().values(), *SHAPES], ids=lambda board: board.__name__
)
def test_parts_fit_at_every_scale(board):
    for scale in range(1, 13):
        layout = Layout(board, scale)
        parts = [layout.bezel, *layout.controls.values()]
        assert layout.bezel.contains(layout.screen)
        assert all(layout.body.contains(part) for part in parts)
        assert not any(a.inflate(-2, -2).colliderect(b) for a, b in combinations(parts, 2))
        assert largest_scale(board, layout.size) >= scale


def test_typing_fills_the_wheels_and_backspace_erases(desk):
    game = desk().start_game()
    game.tap(*"5679", "backspace", "backspace", *"89")
    assert game.player.entry().code == "5689"
    game.tap("return", *"4321", "return")
    assert [line[:6] for line in game.player.lines()[1:3]] == ["1 5689", "2 4321"]


@pytest.mark.parametrize("typed", ["5670", "0567", "567", "56789"])
def test_a_typing_slip_costs_no_try(desk, typed):
    game = desk().start_game()
    game.tap(*typed, "return")
    assert "Find the code!" in game.player.text()
    game.wait(0.5)
    game.tap("return")
    assert ("Try 2" in game.player.text()) == (typed == "56789")  # Only that one is complete.


def test_a_name_is_typed_though_its_letters_stand_for_buttons_elsewhere(desk):
    game = desk()
    for label in ("Table", "Pass and play", "Seat 1"):
        game.player.choose(label)
    game.tap(*"mapb", "backspace", "backspace", "x", "return")
    assert "Seat 1 MAX" in game.player.lines()
    game.tap("b")
    assert game.player.lines()[0] == "Table"


def test_digits_do_nothing_in_a_menu(desk):
    game = desk()
    before = game.player.text()
    game.tap("3", "return")
    game.tap("backspace")
    assert game.player.text() == before


def test_x_and_y_press_the_buttons_of_that_name(desk):
    game = desk("pimoroni_picosystem").start_game()
    game.tap("x")
    assert game.player.lines()[0].startswith("Notes")


def test_a_held_button_repeats(desk):
    game = desk().start_game()
    game.click("UP", seconds=0.6)
    game.wait(0.5)
    assert game.player.entry().code[0] in "456"


def test_losing_focus_releases_a_key_that_looked_pressed(desk):
    game = desk()
    arm = game.layout.controls["DOWN"]
    gold = theme.COLORS[theme.GOLD].to_bytes(3, "big")
    game.down("down")
    assert gold in game.pixels(arm)
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(0.6)
    assert gold not in game.pixels(arm)
    assert game.selected() == "Table"


def test_shortcuts_are_not_buttons(desk):
    game = desk()
    game.down("down", pygame.KMOD_LALT)
    assert (game.selected(), game.window.open) == ("Solo", True)
    game.down("q", pygame.KMOD_LCTRL)
    assert not game.window.open


def test_a_gamepad_presses_once_per_lean_and_lets_go_when_unplugged(desk):
    game = desk()
    for value in 10000, 25000, 18000, 25000, 0:
        game.post(pygame.CONTROLLERAXISMOTION, instance_id=3, axis=1, value=value)
    assert game.selected() == "Table"
    game.post(pygame.JOYHATMOTION, instance_id=4, hat=0, value=(0, 1))
    game.post(pygame.JOYDEVICEREMOVED, instance_id=4)
    game.wait(0.6)
    assert game.selected() == "Solo"
    game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=3, button=pygame.CONTROLLER_BUTTON_A)
    assert "Classic" in game.player.text()


def test_the_switch_cuts_the_power(desk):
    game = desk().start_game()
    game.tap(*"9876", "return")
    game.click(POWER)
    turns = game.handheld.turns
    game.tap("return", "1", "backspace")
    game.wait(0.2)
    assert game.handheld.turns == turns
    assert not any(game.pixels(game.layout.screen))
    game.tap("f5")
    assert game.handheld.console.count(" ready") == 2
    assert "9876" in game.player.text()


def test_leds_light_the_bezel(desk):
    game = desk().start_game()
    bezel, screen = game.layout.bezel, game.layout.screen
    chin = pygame.Rect(bezel.left, screen.bottom, bezel.width, bezel.bottom - screen.bottom)
    dark = sum(game.pixels(chin))
    game.tap(*"1234", "return")
    game.wait(1.5)
    assert any(map(any, game.handheld.leds))
    assert sum(game.pixels(chin)) > dark


def test_idle_time_passes_at_real_speed_and_draws_nothing(desk):
    game = desk()
    game.wait(0.5)
    now, redraws = game.handheld.now, game.window.redraws
    game.wait(3)
    assert game.handheld.now - now == pytest.approx(3000, abs=40)
    assert game.window.redraws == redraws


def test_closing_lets_a_late_save_finish(desk, tmp_path):
    game = desk(state=tmp_path)
    game.player.choose("Settings")
    game.tap("right")
    changed = game.player.text()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    game.window.run()
    game.player.power()
    game.player.choose("Settings")
    assert game.player.text() == changed


def test_a_crash_shows_the_restart_screen_and_prints_its_traceback(desk, capsys):
    game = desk(strict=False, files={"bullcow/scenes/menus/pick.py": "1 // 0"})
    game.tap("return")
    assert "restart" in game.player.text().lower()
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_the_speaker_follows_the_board(desk):
    game = desk()
    game.down("return")
    game.wait(0.06)
    assert pygame.mixer.get_busy()
    game.wait(0.5)
    assert not pygame.mixer.get_busy()


def test_no_audio_device_means_silence(desk, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    game = desk()
    game.tap("down")
    assert (pygame.mixer.get_init(), game.selected()) == (None, "Table")


@pytest.mark.parametrize("hertz", [262, 1046, 2093])
def test_a_wave_has_its_pitch(hertz):
    samples = audio.wave(hertz)
    rises = sum(before <= 0 < after for before, after in pairwise(samples))
    assert rises * 44100 / len(samples) == pytest.approx(hertz, rel=0.001)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_points_to_scripts(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-m", "bullcow_host", "--state", tmp_path]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 2)
    assert "--script" in done.stderr


@pytest.mark.parametrize("keys", [(), ("f11",), ("f11", "f11")])
def test_the_mouse_clicks_the_screen_in_the_window_and_over_the_whole_desktop(desk, keys):
    desk = desk()
    desk.tap(*keys)
    screen, (width, height) = desk.window.screen(), pygame.display.get_window_size()
    assert (screen.width == width or screen.height == height) == (len(keys) == 1)
    ((x, y, _, _),) = [box for label, box, _ in desk.player.read().targets if label == "Duel"]
    point = screen.left + (x + 3) * screen.width // 160, screen.top + (y + 3) * screen.height // 128
    desk.post(pygame.MOUSEBUTTONDOWN, button=1, pos=point)
    assert desk.player.read().title == "Duel: choose my level"
