"""Draws every screen side by side, on one sheet for each of three displays.

Run `tools/contact_sheet.py FOLDER [RIG ...]` to look over a change to type or layout.
MINESWEEPER_LANGUAGE chooses the language.
"""

from __future__ import annotations

import contextlib
import io
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from take_pictures import Studio, before_a_proof

from minesweeper import language
from minesweeper.actions import BACK, DOWN, HINT, RESET, REVEAL, RIGHT
from minesweeper.host import languages
from minesweeper.scene import CHOICE, Page

# The zoom, and the screens in a row.
_RIGS = {"ili9341": (1, 8), "st7735": (2, 6), "oled": (2, 7)}
_GAP = 8


def pages_behind(studio: Studio, *labels: str) -> Iterator[Studio]:
    """What each of these rows opens, if the page has it."""
    for label in labels:
        page = studio.app.screen
        if isinstance(page, Page) and language._(label) in [row[0] for row in page.rows]:
            yield studio.choose(label)
            studio.press(BACK)


def menus(folder: str, rig: str) -> Iterator[Studio]:
    """The menu, and the pages that it opens."""
    studio = Studio(folder, RIG=rig).past_splash()
    yield studio
    menu = studio.app.screen
    assert isinstance(menu, Page)
    labels = [label for row, (label, _) in enumerate(menu.rows) if menu.kinds.get(row) == CHOICE]
    yield from pages_behind(studio, *labels[labels.index(language._("Standard")) + 1 :])


def game(folder: str, rig: str) -> Iterator[Studio]:
    """A hint, the pause page, the odds, a win and its results."""
    studio = before_a_proof(folder, RIG=rig)
    for _ in range(4):
        yield studio.press(HINT)
    yield studio.press(RESET)
    yield from pages_behind(studio, "Odds")
    studio.follow_hints(99).wait(1000)
    yield studio
    yield studio.press(REVEAL)


def loss(folder: str, rig: str) -> Iterator[Studio]:
    """A larger board, its hint and its odds; then a loss, and its review."""
    studio = Studio(folder, RIG=rig).past_splash().choose("Intermediate").press(REVEAL)
    yield studio.follow_hints(12).press(HINT, HINT)
    yield from pages_behind(studio.press(RESET), "Odds")
    yield studio.guess_badly()
    yield studio.press(REVEAL)
    if isinstance(studio.app.screen, Page):
        yield studio.choose("Review")
        yield studio.choose("Step through").press(RIGHT, RIGHT, DOWN)


def lesson(folder: str, rig: str) -> Iterator[Studio]:
    """A lesson, from its pictures to its task."""
    studio = Studio(folder, RIG=rig).past_splash().choose("How to play").choose("Pattern 1-2")
    for presses in ((), (REVEAL,), (REVEAL,) * 5, (DOWN, DOWN, REVEAL)):
        yield studio.press(*presses)


def sheet(folder: str, rig: str) -> Image.Image:
    zoom, across = _RIGS[rig]
    shots = [each.shot(zoom) for tour in (menus, game, loss, lesson) for each in tour(folder, rig)]
    width, height = shots[0].width + _GAP, shots[0].height + _GAP
    size = (across * width + _GAP, -(-len(shots) // across) * height + _GAP)
    image = Image.new("RGB", size, (64, 64, 64))
    for number, shot in enumerate(shots):
        image.paste(shot, (_GAP + number % across * width, _GAP + number // across * height))
    return image


def main(target: Path, rigs: list[str]) -> None:
    languages.speak(languages.in_environment() or languages.ENGLISH)
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        for rig in rigs or _RIGS:
            sheet(folder, rig).save(target / f"{rig}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
