"""Smooth shapes, captions and the game's own art, in the game's palette."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache

import pygame
from pygame import Color, Rect, Surface

from bullcow.ui.paint import theme
from bullcow_host.art import sheets

Point = tuple[float, float]


def ink(index: int) -> Color:
    return Color(theme.COLORS[index] << 8 | 0xFF)


def mix(first: int, second: int, share: float) -> Color:
    """An ink with a share of another."""
    return ink(first).lerp(ink(second), share)


def disc(surface: Surface, color: Color, centre: Point, radius: float) -> None:
    pygame.draw.aacircle(surface, color, centre, round(radius))


def rounded(surface: Surface, color: Color, rect: Rect, radius: float = 1 << 16) -> None:
    """A rectangle with round corners. The default radius makes a pill or a circle."""
    corner = int(min(radius, (rect.width - 1) // 2, (rect.height - 1) // 2))
    for x in {rect.left + corner, rect.right - 1 - corner}:
        for y in {rect.top + corner, rect.bottom - 1 - corner}:
            disc(surface, color, (x, y), corner)
    pygame.draw.rect(surface, color, rect.inflate(-2 * corner, 0))
    pygame.draw.rect(surface, color, rect.inflate(0, -2 * corner))


def polygon(surface: Surface, color: Color, points: Sequence[Point]) -> None:
    pygame.draw.aalines(surface, color, True, points)
    pygame.draw.polygon(surface, color, [(round(x), round(y)) for x, y in points])


def curve(start: Point, pull: Point, end: Point) -> list[Point]:
    """Points along a quadratic Bezier curve."""
    first, middle, last = map(pygame.Vector2, (start, pull, end))
    shares = [step / 24 for step in range(25)]
    points = [first.lerp(middle, share).lerp(middle.lerp(last, share), share) for share in shares]
    return [(point.x, point.y) for point in points]


def glow(surface: Surface, color: Color, centre: Point, radius: float) -> None:
    """Add light that fades from the centre."""
    light = _halo(round(radius)).copy()
    light.fill(color, special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=4)
def _halo(radius: int) -> Surface:
    halo = Surface((2 * radius + 1, 2 * radius + 1))
    for ring in range(radius, 0, -1):
        pygame.draw.circle(halo, [round(255 * (1 - ring / radius) ** 2)] * 3, (radius,) * 2, ring)
    return halo


def caption(surface: Surface, color: Color, centre: Point, text: str, size: float) -> None:
    """Centred text, made smaller if the surface is too narrow for it."""
    points = round(size)
    while points > 12 and pygame.font.Font(None, points).size(text)[0] > surface.get_width():
        points -= 1
    lettering = _lettering(text, points, int(color))
    surface.blit(lettering, lettering.get_rect(center=centre))


@lru_cache(maxsize=128)
def _lettering(text: str, points: int, color: int) -> Surface:
    return pygame.font.Font(None, points).render(text, True, Color(color))


@cache
def art(sheet: int, tile: int) -> Surface:
    picture = sheets("small.bin")[sheet][tile]
    surface = Surface((len(picture[0]), len(picture)), pygame.SRCALPHA)
    for y, row in enumerate(picture):
        for x, index in enumerate(row):
            if index:
                surface.set_at((x, y), ink(index))
    return surface


def sticker(surface: Surface, picture: Surface, centre: Point, zoom: float) -> None:
    """Pixel art, enlarged by a whole number."""
    large = pygame.transform.scale_by(picture, max(1, round(zoom)))
    surface.blit(large, large.get_rect(center=centre))
