"""A long evening of play, through soak_probe.py: every page and level, and all that coaches."""

from __future__ import annotations

import ast
import itertools
import re
from typing import Any

from pico import Pico

from minesweeper import lessons
from minesweeper.actions import (
    BACK,
    DOWN,
    FLAG,
    HINT,
    LEFT,
    PAYLOAD_SHIFT,
    POINT,
    RESET,
    REVEAL,
    RIGHT,
    UP,
)
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.grid import Grid
from minesweeper.lessons.course import LESSONS
from minesweeper.scene import GHOST

_LEVELS = ("Beginner", "Expert", "Intermediate", "Custom", "Standard", "Beginner", "Expert")
_TOURS = (
    ("High scores", "Expert"),
    ("Options", "Dark theme"),
    ("How to play", "Controls and hints", None, None, None),
    ("Options", "No guessing"),
    ("Board code", "Play"),
    ("Diagnostics", "Stick and buttons"),
    ("Diagnostics", "Colours", None, None),
    ("Options", "Dark theme"),
    ("Options", "No guessing"),
    ("Diagnostics", "Test grid"),
    ("High scores", "Clear records"),
    ("Options", "Logic"),
)
_MARKS = MINE | REVEALED | FLAGGED
_SAVED = "minesweeper: saved"
_LONGEST_WAIT_MS = 120_000


class StoppedError(Exception):
    """The game has restarted itself, has put up its error page, or has failed its row."""


class Soak:
    """`seen` collects the titles of the pages that have shown."""

    def __init__(self, pico: Pico, may_run_short: bool) -> None:
        self._endings = "soak: left|kB of heap|Traceback|safe mode"
        self._endings += "" if may_run_short else "|low memory"
        self._every_page = True
        self.pico = pico
        self.seen: set[str] = set()

    def wait(self, *commands: str) -> None:
        """Run commands, and then until the probe asks for a line."""
        start = len(self.pico.lines)
        self.pico.run(*commands)
        for _ in range(0, _LONGEST_WAIT_MS, 5):
            self.pico.run("wait 5")
            news = "\n".join(self.pico.lines[start:])
            if re.search(self._endings, news):
                raise StoppedError
            if "soak?" in news:
                return
        raise RuntimeError("the game never rests:\n" + "\n".join(self.pico.lines[-15:]))

    def ask(self, name: str) -> Any:
        """One of the screen's attributes."""
        self.press(name)
        answer = next(line for line in reversed(self.pico.lines) if line.startswith("soak: ("))
        return ast.literal_eval(answer.removeprefix("soak: ").replace("bytearray", ""))[0]

    def press(self, *actions: int | str) -> None:
        """One at a time, each once the game has come to rest."""
        for action in actions:
            self.wait(f"send {action}\\n")

    def evening(self, games: int, coached: bool, every_page: bool) -> None:
        """Two games at each level, then back through the results and a page to the menu."""
        self._every_page = every_page
        if every_page:
            self._tour_of_pages()
        if coached:
            self._lessons()
        for number in range(0, games, 2):
            self._start(_LEVELS[number // 2 % len(_LEVELS)])
            self._game(number)
            self.press(RESET)
            self._game(number + 1)
            self.press(REVEAL)
            self._home()
            if every_page:
                self._choose(*_TOURS[number // 2 % len(_TOURS)])
        if coached:
            self._tricky_game()
            self._review()

    def _point(self, place: int, action: int = REVEAL) -> None:
        self.press(POINT | place << PAYLOAD_SHIFT, action)

    def _choose(self, *labels: str | None, action: int = REVEAL) -> None:
        for label in labels:
            if label:
                self._point([row[0] for row in self.ask("rows")].index(label), action)
            else:
                self.press(action)
            self.seen.add(self.ask("title"))

    def _insist(self, label: str) -> None:
        """A game that could still set a best time asks first."""
        self._choose(label)
        if (self.ask("title") or "").endswith("?"):
            self._choose(label)

    def _home(self) -> None:
        while not self.ask("is_home"):
            self.press(BACK)

    def _is_over(self) -> bool:
        return self.ask("state") in ("won", "lost")

    def _covered(self, mine: bool) -> list[int]:
        cells = self.ask("cells")
        return [index for index, cell in enumerate(cells) if cell & _MARKS == MINE * mine]

    def _obey_hint(self) -> None:
        if self.ask("marks"):
            self.press(FLAG if self.ask("cells")[self.ask("cursor")] & MINE else REVEAL)

    def _start(self, level: str, custom: tuple[int, int, int] = (12, 12, 20)) -> None:
        self._home()
        self._choose(level)
        if level == "Custom":
            for label, wanted in zip(("Rows", "Columns", "Mines"), custom):
                steps = wanted - int(dict(self.ask("rows"))[label].strip("<> "))
                self._choose(*[label] * abs(steps), action=RIGHT if steps > 0 else LEFT)
            self._choose("Play")

    def _tour_of_pages(self) -> None:
        self._start("Custom", (2, 2, 1))
        self._choose(None)
        for tour in _TOURS[:-1]:
            self._home()
            self._choose(*tour)
        self._home()
        self._idle()

    def _idle(self) -> None:
        """As a minute's wait would: the screen goes dark, and all that is unsaved is written."""
        self.press("idle")
        self.seen.add(self.ask("title"))
        while self.ask("title") == "Asleep":
            self.press(HINT)

    def _game(self, number: int) -> None:
        size = len(self.ask("cells"))
        self._point(number * 37 % size)
        for _ in range(1 + number % 4 if self._every_page else 0):
            if not self._is_over():
                self.press(HINT)
                if number % 2 and self.ask("marks"):
                    self._ask_why()
                self._obey_hint()
        if number % 3 < 2 and not self._is_over():
            self.press(RESET)
            if number % 3:
                self._insist("Hint" if self._every_page else "Resume")
            else:
                self._choose("Menu", "Continue")
        elif number % 6 == 5 and self._every_page and not self._is_over():
            self.press(RESET)
            self._insist("Odds")
            self.press(RIGHT, FLAG)
        while not self._is_over():
            to_lose = (size > 81 or number % 4 >= 2) and self._covered(mine=True)
            marks = self.ask("marks")  # REVEAL on a marked mine would only ask why.
            targets = [cell for cell in to_lose or () if cell not in marks]
            self._point((targets or self._covered(mine=False))[0])
        if [line for line in self.pico.lines if "minesweeper: " in line][-1] != _SAVED:
            self._idle()

    def _ask_why(self) -> None:
        """Ask again, then about a ghost if there is one, and then for a safe cell."""
        self.press(HINT)
        for ghost in [cell for cell, mark in self.ask("marks").items() if mark == GHOST][:1]:
            self._point(ghost)
            self.press(HINT)

    def _lessons(self) -> None:
        """Each with a wrong move, and then again on a fresh position."""
        self._choose("How to play")
        for lesson in LESSONS:
            self._choose(lesson.title)
            while not self.ask("roaming"):  # Its picture.
                self.press(REVEAL)
            for choice in ("Resume", "Fresh position"):
                self.press(RESET)
                self._choose(choice)
                for mine in self._covered(mine=True)[:1]:
                    self._point(mine)
                while self.ask("keys").endswith(("why", "more")):
                    self.press(HINT)
                # On a marked mine, a hint would only say why it is one.
                number = [cell & REVEALED for cell in self.ask("cells")].index(REVEALED)
                while self.ask("state") != "won":
                    self._point(number, HINT)
                    self.press(FLAG if lesson.way == lessons.FLAG else REVEAL)
            self.press(RESET)
            self._choose("All lessons")
        if [row[1] for row in self.ask("rows")].count("done") == len(LESSONS):
            self.seen.add("every lesson done")

    def _tricky_game(self) -> None:
        """Lost, undone, and then won by hints without a flag."""
        self._home()
        self._choose("Options")
        while "tricky" not in (logic := dict(self.ask("rows")).get("Logic", "")):
            self._choose("Logic" if logic else "No guessing")
        self._start("Expert")
        self.press(REVEAL)
        self._point(self._covered(mine=True)[0])
        self.press(REVEAL)
        self._choose("Undo the mine")
        while not self._is_over():
            self.press(HINT)
            if not self.ask("cells")[self.ask("cursor")] & MINE:
                self.press(REVEAL)
        self.seen.add("by hints, " + self.ask("state"))
        self.press(REVEAL)

    def _review(self) -> None:
        """An Expert game that is lost near its end, and then each step of it."""
        self._start("Expert")
        self.press(REVEAL)
        for number in itertools.takewhile(lambda _: self._is_long_way_off(), itertools.count()):
            self._sweep(number)
        self._point(self._covered(mine=True)[0])
        self.press(REVEAL)
        self._choose("Review")
        moves = int(dict(self.ask("rows"))["Step through"].split("/")[1])
        self._choose("Step through")
        self.press(*[RIGHT] * moves)
        self.seen.add("review's end: " + self.ask("note").split()[0])
        while any(cell & REVEALED for cell in self.ask("cells")):
            self.press(UP)
        self.press(DOWN, FLAG)
        self._choose("See the odds")
        self.press(RESET, FLAG)
        self._choose("Play on from here")
        self.press(HINT)

    def _is_long_way_off(self) -> bool:
        return len(self._covered(mine=False)) > 30

    def _sweep(self, number: int) -> None:
        """What single numbers prove, or else what a hint names; and at times a slip and a guess."""
        grid, before = Grid(24, 20), self.ask("cells")
        cells = before
        for index in range(grid.size):
            near = [index + step for step in grid.steps(index)]
            bare = [cell for cell in near if not cells[cell] & (REVEALED | FLAGGED)]
            mines = {cells[cell] & MINE for cell in bare}
            if cells[index] & REVEALED and cells[index] & COUNT and len(mines) == 1:
                if not self._is_long_way_off():
                    return
                for cell in bare:
                    self._point(cell, FLAG if MINE in mines else REVEAL)
                cells = self.ask("cells")
        if number % 3 == 1:
            cell = next(cell for cell in self._covered(mine=False) if cells[cell] & COUNT)
            for action in (FLAG, FLAG, REVEAL):
                self._point(cell, action)
        elif cells == before:
            self.press(HINT)
            self._obey_hint()
