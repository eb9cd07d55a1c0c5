"""The board's part: Expert on real firmware, in emulated time."""

from __future__ import annotations

import contextlib
import io
import itertools
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from bench import FLAG, RESET, REVEAL, Bench
from pixels import changed_area
from table import Figures, percentile

from minesweeper.actions import FLAG as FLAG_ACTION
from minesweeper.actions import REVEAL as REVEAL_ACTION
from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.host.deploy import deploy
from minesweeper.records import saved_game
from minesweeper.run import Run

HERE = Path(__file__).parent
SEED = 7
_SETTLED = "heap at the menu once the code of play has loaded, kB"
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
    "a step of a review, median, ms": 300,
}
Cell = tuple[int, int]


def positions(games: Path) -> Iterator[str]:
    """Ten positions from each recorded game, as saved games."""
    for path in sorted(games.glob("*.json")):
        record = json.loads(path.read_text())
        game = Game.from_layout(record["rows"], record["cols"], map(tuple, record["mines"]))
        run, every = Run(game, 0), max(1, len(record["actions"]) // 10)
        for number, (action, row, col) in enumerate(record["actions"], 1):
            getattr(game, action)(row, col)
            run.cursor = game.grid.index(row, col)
            if number % every == 0 and game.state == "playing":
                yield saved_game.pack(run).hex()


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
    """Plays the seeded Expert game on the bench, with a copy of it here to know the way."""

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.game = Game(24, 20, 99, SEED, no_guess=True)
        self.at = (12, 10)
        self.changes: list[float] = []
        self.page_changes: list[float] = []
        self.first_pixels: list[float] = []

    def change_screen(self, pin: int, delay_ms: int = 0, quiet_ms: int = 400) -> float:
        """`delay_ms` is for a button that acts when it is let go."""
        self.changes.append(self.bench.press(pin, quiet_ms)["last_pixel_ms"] - delay_ms)
        return self.changes[-1]

    def turn_page(self, pin: int) -> None:
        self.page_changes.append(self.change_screen(pin))

    def start(self) -> None:
        self.bench.flick("down", 2)
        self.bench.run("wait 200")
        self.change_screen(REVEAL)

    def deal(self) -> None:
        self.bench.press(REVEAL, 500)
        self.game.reveal(*self.at)

    def after_tick(self) -> None:
        """Wait for the timer, so that it does not draw during a measurement."""
        self.bench.run("wait 20")
        self.bench.run("settle 20")

    def go(self, cell: Cell) -> None:
        self.bench.walk(self.at, cell)
        self.at = cell

    def cells(self, wanted: Callable[[Cell, int], object]) -> list[Cell]:
        """The cells that are `wanted`, nearest first."""
        found = [
            divmod(i, 20) for i, byte in enumerate(self.game.cells) if wanted(divmod(i, 20), byte)
        ]
        return sorted(found, key=lambda c: abs(c[0] - self.at[0]) + abs(c[1] - self.at[1]))

    def flag(self, cell: Cell) -> None:
        self.go(cell)
        self.bench.press(FLAG, 30)
        self.game.flag(*cell)

    def reveal(self, cell: Cell, quiet_ms: int = 100) -> float:
        """Reveal or chord, and return the pixels sent over those that changed."""
        self.go(cell)
        self.after_tick()
        before = self.bench.picture()
        stats = self.bench.press(REVEAL, quiet_ms)
        (self.game.chord if self.game.cell(*cell) & REVEALED else self.game.reveal)(*cell)
        self.first_pixels.append(stats["first_pixel_ms"])
        return float(stats["pixels"] / changed_area(before, self.bench.picture()))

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

    def __init__(self, bench: Path, firmware: Path, games: Path, baseline: bool) -> None:
        self.figures: Figures = {}
        self._bench, self._firmware, self._games, self._baseline = bench, firmware, games, baseline
        self._empty_heap = 0

    def measure(self) -> Figures:
        """Every figure, in the order of LIMITS, and then those that have none."""
        with self._boot(empty=True) as bench:
            self._empty_heap = self._free_heap(bench)
        with self._boot() as bench:
            self.figures["heap at the menu, kB"] = self._used(self._free_heap(bench))
            self._from_outside(Player(bench))
        with self._boot(probe=True) as bench:
            self._from_inside(Player(bench))
        with self._boot(probe=True) as bench:
            self._review(Player(bench))
        return {name: self.figures[name] for name in LIMITS if name in self.figures} | self.figures

    @contextlib.contextmanager
    def _boot(self, empty: bool = False, probe: bool = False) -> Iterator[Bench]:
        with tempfile.TemporaryDirectory() as folder:
            drive = Path(folder) / "drive"
            with contextlib.redirect_stdout(io.StringIO()):
                deploy(drive, source=self._baseline)
            (drive / "settings.toml").write_text(f"MINESWEEPER_SEED = {SEED}\n")
            code = (HERE / "probe.py" if probe else drive / "code.py").read_text()
            if self._baseline:
                shutil.copy(HERE / "baseline.py", drive)
                code = code.replace("main.run()", "run = main.run\nrun()")
                code = re.sub(
                    r"(?m)^( *)run\(\)$", r'\1__import__("baseline").install(); run()', code
                )
            if empty:
                code = "import gc\ngc.collect()\nprint('ready', gc.mem_free(), 'bytes free')"
            (drive / "code.py").write_text(code)
            (drive / "moves.txt").write_text("\n".join(long_game()) if probe else "")
            if probe and self._games.is_dir():
                (drive / "positions.txt").write_text("\n".join(positions(self._games)))
            with contextlib.closing(Bench(self._bench, self._firmware, drive)) as bench:
                bench.run("until code.py output")
                start = bench.run("until bytes free")
                if not (empty or probe):
                    self.figures["start to the menu, ms"] = start["last_pixel_ms"]
                if self._baseline:
                    bench.run("wait 4000")  # Flicks are lost while the code of play compiles.
                yield bench

    def _free_heap(self, bench: Bench) -> int:
        return int(re.findall(r"(\d+) bytes free", "\n".join(bench.lines))[-1])

    def _used(self, free: int) -> float:
        return (self._empty_heap - free) / 1000

    def _from_outside(self, player: Player) -> None:
        bench, figures = player.bench, self.figures
        player.start()
        figures["pixels sent while idle"] = bench.run("wait 2000")["pixels"]
        covered = bench.picture()
        player.deal()
        player.after_tick()
        figures["pixels sent for a tick of one digit"] = bench.run("settle 20")["pixels"]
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
        bench.flick("up")
        bench.run("wait 100")
        player.turn_page(REVEAL)
        figures["Continue, on Expert, ms"] = player.change_screen(REVEAL, quiet_ms=100)
        mine = player.cells(lambda _, byte: byte & (MINE | FLAGGED) == MINE)[0]
        figures["pixels sent / changed: loss"] = player.reveal(mine, 1200)
        figures["first pixel of a reveal, worst, ms"] = max(player.first_pixels)
        lost = bench.picture()
        restart = bench.press(RESET)["pixels"]
        figures["pixels sent / changed: restart"] = restart / changed_area(lost, covered)
        self._tour_of_pages(player)
        figures["slowest change of screen, ms"] = max(player.changes)
        figures["one page to another, slowest, ms"] = max(player.page_changes)

    def _flags_and_flicks(self, player: Player) -> None:
        bench = player.bench
        player.go(player.cells(lambda _, byte: not byte & REVEALED)[0])
        flags, flicks = [], []
        for turn in range(24):
            if turn % 4 == 0:
                player.after_tick()
            bench.run(f"wait {20 + turn * 0.37:.2f}")  # A new phase of the scan and the loop.
            flags.append(bench.press(FLAG, 20)["last_pixel_ms"])
            if turn % 2:
                flicks += [bench.flick(way)["last_pixel_ms"] for way in ("left", "right")]
        self.figures["flag, median, ms"], self.figures["flag, worst, ms"] = (
            median(flags),
            max(flags),
        )
        self.figures["flick, median, ms"] = median(flicks)

    def _tour_of_pages(self, player: Player) -> None:
        player.change_screen(RESET)
        for rows_down, pages in ((2, 1), (3, 1), (4, 1), (5, 2), (6, 1), (7, 1)):
            player.bench.run("wait 100")
            for _ in range(rows_down):
                player.bench.flick("down")
                player.bench.run("wait 60")
            for button in [REVEAL] * pages + [FLAG] * pages:
                player.turn_page(button)

    def _from_inside(self, player: Player) -> None:
        bench, figures = player.bench, self.figures
        bench.run("wait 1500")  # For the code of play to load.
        figures[_SETTLED] = self._used(bench.ask("h"))
        player.start()
        player.deal()
        loading = bench.ask("g")
        figures["bytes allocated by 2,000 idle passes"] = bench.ask("a")
        for _ in range(3):
            player.chord()
            player.reveal(player.cells(lambda _, byte: not byte & (MINE | REVEALED | COUNT))[0])
        gaps = [bench.ask("g")]
        hint = (f"down {RESET}", "wait 700", f"up {RESET}", "wait 700")
        bench.run(*hint)
        bench.run(*hint)
        figures["longest gap while code loads, ms"] = max(loading, bench.ask("g"))
        bench.run(*hint)
        gaps.append(bench.ask("g"))
        figures["heap in Expert after a deal and a hint, kB"] = self._used(bench.ask("h"))
        self._win(player)
        deals = bench.ask("d")
        figures["longest gap between polls in play, ms"] = max(*gaps, bench.ask("g"))
        figures["no-guess Expert deal, median, ms"] = median(deals)
        figures["no-guess Expert deal, 95th percentile, ms"] = percentile(deals, 95)
        for logic, times in zip(("gentle", "tricky"), bench.ask("e", 300_000)):
            figures[f"{logic} Expert deal, median, ms"] = median(times)
            figures[f"{logic} Expert deal, 95th percentile, ms"] = percentile(times, 95)
        if self._games.is_dir():
            hints = bench.ask("p")
            figures["hint, median, ms"] = median(hints)
            figures["hint, 95th percentile, ms"] = percentile(hints, 95)

    def _review(self, player: Player) -> None:
        bench, figures = player.bench, self.figures
        bench.run("wait 1500")  # For the code of play to load.
        player.start()
        bench.ask("m")
        bench.run("wait 4000")
        bench.press(REVEAL, 1000)
        for _ in range(2):
            bench.flick("down")
            bench.run("wait 200")
        summary = bench.run(f"press {REVEAL} 30", "settle 5000 120000")
        figures["the summary of an Expert review, ms"] = summary["last_pixel_ms"]
        figures["longest gap between polls meanwhile, ms"] = bench.ask("g")
        bench.press(REVEAL, 1000)
        steps, jumps = [], []
        for _ in range(4):  # From the start, and then from each moment.
            for way in ["left"] * 5 + ["right"] * 5 if jumps else ["right"] * 10:
                steps.append(bench.flick(way, then="settle 250")["last_pixel_ms"])
            jumps.append(bench.flick("down", then="settle 1500")["last_pixel_ms"])
        figures["a step of a review, median, ms"] = median(steps)
        figures["a jump to a moment, with its proof, median, ms"] = median(jumps)

    def _win(self, player: Player) -> None:
        player.at = divmod(player.bench.ask("w"), 20)
        ratio = player.reveal(player.at, 400)
        self.figures["pixels sent / changed: win, with its note and flourish"] = ratio
        player.bench.run("wait 800")
        player.change_screen(REVEAL)
        slowest = self.figures["slowest change of screen, ms"]
        self.figures["slowest change of screen, ms"] = max(slowest, *player.changes)
