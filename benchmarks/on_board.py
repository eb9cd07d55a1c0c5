"""The board's part: Expert on real firmware, in emulated time."""

from __future__ import annotations

import contextlib
import itertools
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

from pico import FLAG, RESET, REVEAL, Kit, Pico, make_drive
from pixels import changed_area
from table import Figures, percentile

from minesweeper.actions import FLAG as FLAG_ACTION
from minesweeper.actions import REVEAL as REVEAL_ACTION
from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.play import saved_game
from minesweeper.play.run import Run

HERE = Path(__file__).parent
SEED = 7
_EMPTY = "import gc\ngc.collect()\nprint('ready', gc.mem_free(), 'bytes free')"
_GAME = "from minesweeper import main\nmain.run()"
LIMITS: Figures = {
    "start to the menu, ms": 3500,
    "heap at the menu, kB": 93,
    "slowest change of screen, ms": 600,
    "one page to another, slowest, ms": 250,
    "Expert to the pause page, ms": 450,
    "Continue, on Expert, ms": 600,
    "flag, median, ms": 16,
    "flag, worst, ms": 25,
    "flick, median, ms": 10,
    "first pixel of a reveal, worst, ms": 20,
    "pixels sent / changed: flood, worst": 1.25,
    "pixels sent / changed: chord, worst": 1.25,
    "pixels sent / changed: loss": 1.25,
    "pixels sent / changed: restart": 1.25,
    "pixels sent while idle": 0,
    "pixels sent for a tick of one digit": 299,
    "bytes allocated by 2,000 idle passes": 0,
    "longest gap between polls in play, ms": 30,
    "longest gap while code loads, ms": 45,
    "heap in Expert after a deal and a hint, kB": 123,
    "no-guess Expert deal, median, ms": 200,
    "no-guess Expert deal, 95th percentile, ms": 400,
    "gentle Expert deal, median, ms": 400,
    "tricky Expert deal, median, ms": 2000,
    "hint, median, ms": 100,
    "hint, 95th percentile, ms": 1000,
    "odds, median, ms": 1000,
    "a step of a review, median, ms": 300,
}
Cell = tuple[int, int]


def positions() -> Iterator[str]:
    """As saved games: ten from each of 15 classic Expert boards, played by hints and by luck."""
    for seed in range(15):
        game, cell, seen = Game(24, 20, 99, seed), (12, 10), []
        run = Run(game, 0)
        game.reveal(*cell)
        while hint := game.hint(cell):
            run.cursor, cell = game.grid.index(*cell), hint.cell
            seen.append(saved_game.pack(run).hex())
            if game.cell(*cell) & FLAGGED:
                break  # Only guesses are left, and the safest is a mine.
            (game.flag if game.cell(*cell) & MINE else game.reveal)(*cell)
        yield from (seen[len(seen) * tenth // 10] for tenth in range(10))


def long_game() -> Iterator[str]:
    """The seeded Expert game by hints, with two lucky guesses, until a mine near its end."""
    game, cell = Game(24, 20, 99, SEED, no_guess=True), 250
    for number in itertools.count(1):
        is_flag = bool(game.cells[cell] & MINE) and game.safe_left > 12
        (game.flag if is_flag else game.reveal)(*divmod(cell, 20))
        yield f"{cell} {FLAG_ACTION if is_flag else REVEAL_ACTION}"
        if not (hint := game.hint(divmod(cell, 20))):
            return
        cell = game.grid.index(*hint.cell)
        if number in (40, 120) or game.safe_left <= 12:
            wanted = 0 if game.safe_left > 12 else MINE
            cell = [byte & (MINE | REVEALED | FLAGGED) for byte in game.cells].index(wanted)


class Player:
    """Plays the seeded Expert game on the Pico, with a copy of it here to know the way."""

    def __init__(self, pico: Pico) -> None:
        self.pico = pico
        self.game = Game(24, 20, 99, SEED, no_guess=True)
        self.at = (12, 10)
        self.changes: list[float] = []
        self.page_changes: list[float] = []
        self.first_pixels: list[float] = []

    def press(self, pin: int, quiet_ms: int = 150) -> dict[str, Any]:
        """Wait for the drawing to end."""
        return self.pico.press(pin, f"settle {quiet_ms}")

    def ask(self, letter: str, timeout_ms: int = 120_000) -> Any:
        """Have probe.py do something, and return its answer."""
        self.pico.run(f"send {letter}", f"until probe: {timeout_ms}", "wait 30")
        answer = next(line for line in reversed(self.pico.lines) if line.startswith("probe:"))
        return json.loads(answer.removeprefix("probe:"))

    def change_screen(self, pin: int, delay_ms: int = 0, quiet_ms: int = 400) -> float:
        """`delay_ms` is for a button that acts when it is let go."""
        self.changes.append(self.press(pin, quiet_ms)["last_pixel_ms"] - delay_ms)
        return self.changes[-1]

    def turn_page(self, pin: int) -> None:
        self.page_changes.append(self.change_screen(pin))

    def start(self) -> None:
        self.pico.flick("down", 2)
        self.pico.run("wait 200")
        self.change_screen(REVEAL)

    def deal(self) -> None:
        self.press(REVEAL, 500)
        self.game.reveal(*self.at)

    def after_tick(self) -> None:
        """Wait for the timer, so that it does not draw during a measurement."""
        self.pico.run("wait 20")
        self.pico.run("settle 20")

    def go(self, cell: Cell) -> None:
        self.pico.walk(self.at, cell)
        self.at = cell

    def cells(self, wanted: Callable[[Cell, int], object]) -> list[Cell]:
        """The cells that are `wanted`, nearest first."""
        found = [
            divmod(i, 20) for i, byte in enumerate(self.game.cells) if wanted(divmod(i, 20), byte)
        ]
        return sorted(found, key=lambda c: abs(c[0] - self.at[0]) + abs(c[1] - self.at[1]))

    def flag(self, cell: Cell) -> None:
        self.go(cell)
        self.press(FLAG, 30)
        self.game.flag(*cell)

    def reveal(self, cell: Cell, quiet_ms: int = 100) -> float:
        """Reveal or chord, and return the pixels sent over those that changed."""
        self.go(cell)
        self.after_tick()
        before = self.pico.picture()
        stats = self.press(REVEAL, quiet_ms)
        (self.game.chord if self.game.cell(*cell) & REVEALED else self.game.reveal)(*cell)
        self.first_pixels.append(stats["first_pixel_ms"])
        return float(stats["pixels"] / changed_area(before, self.pico.picture()))

    def chord(self) -> float:
        def around(cell: Cell) -> list[int]:
            index = self.game.grid.index(*cell)
            return [index + step for step in self.game.grid.steps(index)]

        def useful(cell: Cell, byte: int) -> bool:
            safe = [i for i in around(cell) if not self.game.cells[i] & (MINE | REVEALED)]
            return bool(byte & REVEALED) and len(safe) >= 2

        number = self.cells(useful)[0]
        for index in around(number):
            if self.game.cells[index] & (MINE | FLAGGED) == MINE:
                self.flag(divmod(index, 20))
        return self.reveal(number)


class BoardRun:
    """With `baseline`, the source is copied as by hand, and drawn in the usual way."""

    def __init__(self, kit: Kit, baseline: bool) -> None:
        self.figures: Figures = {}
        self._kit, self._baseline = kit, baseline
        self._empty_heap = self._start_ms = 0

    def measure(self) -> Figures:
        """Every figure, in the order of LIMITS, and then those that have none."""
        with self._boot(_EMPTY) as pico:
            self._empty_heap = self._free_heap(pico)
        with self._boot(_GAME) as pico:
            self.figures["start to the menu, ms"] = self._start_ms
            self.figures["heap at the menu, kB"] = self._used(self._free_heap(pico))
            self._from_outside(Player(pico))
        # A copy made by hand leaves a stock Pico no room for the probe.
        for from_inside in () if self._baseline else (self._from_inside, self._review, self._odds):
            with self._boot((HERE / "probe.py").read_text()) as pico:
                from_inside(Player(pico))
        return {name: self.figures[name] for name in LIMITS if name in self.figures} | self.figures

    @contextlib.contextmanager
    def _boot(self, code: str) -> Iterator[Pico]:
        """Run a code.py until it tells how many bytes are free."""
        if self._baseline and code != _EMPTY:
            code = code.replace("main.run()", "import baseline\nbaseline.install()\nmain.run()")
        with tempfile.TemporaryDirectory() as folder:
            drive = Path(folder) / "drive"
            make_drive(drive, {"SEED": SEED}, by_hand=self._baseline, heap=None, code=code)
            shutil.copy(HERE / "baseline.py", drive)
            if "moves.txt" in code:
                (drive / "moves.txt").write_text("\n".join(long_game()))
                (drive / "positions.txt").write_text("\n".join(positions()))
            with Pico(self._kit, drive) as pico:
                pico.run("until code.py output")
                self._start_ms = pico.run("until bytes free 60000")["last_pixel_ms"]
                pico.run("rest")
                yield pico

    def _free_heap(self, pico: Pico) -> int:
        return int(re.findall(r"(\d+) bytes free", "\n".join(pico.lines))[-1])

    def _used(self, free: int) -> float:
        return (self._empty_heap - free) / 1000

    def _from_outside(self, player: Player) -> None:
        pico, figures = player.pico, self.figures
        player.start()
        figures["pixels sent while idle"] = pico.run("wait 2000")["pixels"]
        covered = pico.picture()
        player.deal()
        player.after_tick()
        figures["pixels sent for a tick of one digit"] = pico.run("settle 20")["pixels"]
        self._flags_and_flicks(player)
        floods = [
            player.reveal(player.cells(lambda _, byte: not byte & (MINE | REVEALED | COUNT))[0])
            for _ in range(4)
        ]
        figures["pixels sent / changed: flood, worst"] = max(floods)
        figures["pixels sent / changed: chord, worst"] = max(player.chord() for _ in range(4))
        pause = player.change_screen(RESET, 30)
        player.change_screen(REVEAL)
        figures["Expert to the pause page, ms"] = max(pause, player.change_screen(RESET, 30))
        pico.flick("up")
        pico.run("wait 100")
        player.turn_page(REVEAL)
        figures["Continue, on Expert, ms"] = player.change_screen(REVEAL, quiet_ms=100)
        mine = player.cells(lambda _, byte: byte & (MINE | FLAGGED) == MINE)[0]
        figures["pixels sent / changed: loss"] = player.reveal(mine, 1200)
        figures["first pixel of a reveal, worst, ms"] = max(player.first_pixels)
        lost = pico.picture()
        restart = player.press(RESET)["pixels"]
        figures["pixels sent / changed: restart"] = restart / changed_area(lost, covered)
        self._tour_of_pages(player)
        figures["slowest change of screen, ms"] = max(player.changes)
        figures["one page to another, slowest, ms"] = max(player.page_changes)

    def _flags_and_flicks(self, player: Player) -> None:
        pico = player.pico
        player.go(player.cells(lambda _, byte: not byte & REVEALED)[0])
        flags, flicks = [], []
        for turn in range(24):
            if turn % 4 == 0:
                player.after_tick()
            pico.run(f"wait {20 + turn * 0.37:.2f}")  # A new phase of the scan and the loop.
            flags.append(player.press(FLAG, 20)["last_pixel_ms"])
            if turn % 2:
                flicks += [pico.flick(way)["last_pixel_ms"] for way in ("left", "right")]
        self.figures["flag, median, ms"], self.figures["flag, worst, ms"] = (
            median(flags),
            max(flags),
        )
        self.figures["flick, median, ms"] = median(flicks)

    def _tour_of_pages(self, player: Player) -> None:
        player.change_screen(RESET)
        # The menu keeps its row, but opens afresh after a lesson.
        for rows_down, pages in ((2, 1), (1, 1), (1, 1), (1, 2), (6, 1), (1, 1)):
            player.pico.run("wait 100")
            for _ in range(rows_down):
                player.pico.flick("down")
                player.pico.run("wait 60")
            for button in [REVEAL] * pages + [FLAG] * pages:
                player.turn_page(button)

    def _from_inside(self, player: Player) -> None:
        pico, figures = player.pico, self.figures
        player.start()
        player.deal()
        loading = player.ask("g")
        figures["bytes allocated by 2,000 idle passes"] = player.ask("a")
        for _ in range(3):
            player.chord()
            player.reveal(player.cells(lambda _, byte: not byte & (MINE | REVEALED | COUNT))[0])
        gaps = [player.ask("g")]
        hint = (f"down {RESET}", "wait 700", f"up {RESET}", "wait 700")
        pico.run(*hint)
        pico.run(*hint)
        figures["longest gap while code loads, ms"] = max(loading, player.ask("g"))
        pico.run(*hint)
        gaps.append(player.ask("g"))
        figures["heap in Expert after a deal and a hint, kB"] = self._used(player.ask("h"))
        self._win(player)
        deals = player.ask("d")
        figures["longest gap between polls in play, ms"] = max(*gaps, player.ask("g"))
        figures["no-guess Expert deal, median, ms"] = median(deals)
        figures["no-guess Expert deal, 95th percentile, ms"] = percentile(deals, 95)
        for logic, times in zip(("gentle", "tricky"), player.ask("e", 300_000)):
            figures[f"{logic} Expert deal, median, ms"] = median(times)
            figures[f"{logic} Expert deal, 95th percentile, ms"] = percentile(times, 95)
        hints = player.ask("p")
        figures["hint, median, ms"] = median(hints)
        figures["hint, 95th percentile, ms"] = percentile(hints, 95)

    def _review(self, player: Player) -> None:
        pico, figures = player.pico, self.figures
        player.start()
        player.ask("m")
        pico.run("wait 4000")
        player.press(REVEAL, 1000)
        summary = pico.run(f"press {REVEAL} 30", "settle 5000 120000")
        figures["the summary of an Expert review, ms"] = summary["last_pixel_ms"]
        figures["longest gap between polls meanwhile, ms"] = player.ask("g")
        player.press(REVEAL, 1000)
        steps, jumps = [], []
        for _ in range(4):  # From the start, and then from each moment.
            for way in ["left"] * 5 + ["right"] * 5 if jumps else ["right"] * 10:
                steps.append(pico.flick(way, then="settle 250")["last_pixel_ms"])
            jumps.append(pico.flick("down", then="settle 1500")["last_pixel_ms"])
        figures["a step of a review, median, ms"] = median(steps)
        figures["a jump to a moment, with its proof, median, ms"] = median(jumps)

    def _odds(self, player: Player) -> None:
        pico, times, steps = player.pico, [], []
        while player.ask("o"):
            pico.run("rest")
            shown = pico.run(f"press {REVEAL} 30", "until minesweeper: hint 60000")
            times.append(shown["last_pixel_ms"])
            steps.append(pico.flick("left" if len(times) % 2 else "right")["last_pixel_ms"] or 0)
        self.figures["odds, median, ms"] = median(times)
        self.figures["odds, 95th percentile, ms"] = percentile(times, 95)
        self.figures["a flick over the odds, worst, ms"] = max(steps)

    def _win(self, player: Player) -> None:
        player.at = divmod(player.ask("w"), 20)
        ratio = player.reveal(player.at, 400)
        self.figures["pixels sent / changed: win, with its note and flourish"] = ratio
        player.pico.run("wait 800")
        player.change_screen(REVEAL)
        slowest = self.figures["slowest change of screen, ms"]
        self.figures["slowest change of screen, ms"] = max(slowest, *player.changes)
