"""What the board spends on Expert, in pixels, heap and emulated time. waits.py has the waits."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from pico import RESET, REVEAL, STOCK_HEAP, Kit, Pico, as_deployed
from pixels import changed_area
from player import UNTIL_IT_RESTS, Cell, Player, booted, start_up
from table import Figures, percentile

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.play import saved_game
from minesweeper.play.run import Run

_HERE = Path(__file__).parent
_BASELINE = "import baseline\nbaseline.install()\nfrom minesweeper import main\nmain.run()"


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


class Sweeper(Player):
    """Makes floods and chords, and counts their pixels."""

    def __init__(self, pico: Pico) -> None:
        super().__init__(pico)
        self.first_pixels: list[float] = []

    def ask(self, letter: str) -> Any:
        """Have probe.py do something, and return its answer."""
        self.pico.run(f"send {letter}", "until probe: 300000", "wait 30")
        answer = next(line for line in reversed(self.pico.lines) if line.startswith("probe:"))
        return json.loads(answer.removeprefix("probe:"))

    def reveal(self, cell: Cell, quiet_ms: int = 100) -> float:
        """Reveal or chord, and return the pixels sent over those that changed."""
        self.go(cell)
        self.after_tick()
        before = self.pico.picture()
        stats = self.press(REVEAL, quiet_ms)
        (self.game.chord if self.game.cell(*cell) & REVEALED else self.game.reveal)(*cell)
        self.first_pixels.append(stats["first_pixel_ms"])
        return float(stats["pixels"] / changed_area(before, self.pico.picture()))

    def flood(self) -> float:
        return self.reveal(self.cells(lambda _, byte: not byte & (MINE | REVEALED | COUNT))[0])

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


def _pixels(pico: Pico) -> Figures:
    start_up(pico)
    player, free = Sweeper(pico), int(re.findall(r"(\d+) bytes free", "\n".join(pico.lines))[-1])
    player.start()
    figures: Figures = {"heap at the menu, kB": (STOCK_HEAP - free) / 1000}
    figures["pixels sent while idle"] = pico.run("wait 2000")["pixels"]
    covered = pico.picture()
    player.deal()
    player.after_tick()
    figures["pixels sent for a tick of one digit"] = pico.run("settle 20")["pixels"]
    figures["pixels sent / changed: flood, worst"] = max(player.flood() for _ in range(4))
    figures["pixels sent / changed: chord, worst"] = max(player.chord() for _ in range(4))
    mine = player.cells(lambda _, byte: byte & (MINE | FLAGGED) == MINE)[0]
    figures["pixels sent / changed: loss"] = player.reveal(mine, 1200)
    figures["first pixel of a reveal, worst, ms"] = max(player.first_pixels)
    lost = pico.picture()
    restart = pico.press(RESET, UNTIL_IT_RESTS)["pixels"]
    figures["pixels sent / changed: restart"] = restart / changed_area(lost, covered)
    return figures


def _from_outside(kit: Kit) -> Figures:
    with booted(kit) as pico:
        return _pixels(pico)


def baseline(kit: Kit) -> Figures:
    """The same pixels, if a move were drawn in the usual way."""
    files = {"baseline.py": as_deployed((_HERE / "baseline.py").read_text())}
    with booted(kit, code=_BASELINE, files=files) as pico:
        return {name: figure for name, figure in _pixels(pico).items() if "pixel" in name}


def _from_inside(kit: Kit) -> Figures:
    with booted(kit, code=(_HERE / "probe.py").read_text()) as pico:
        start_up(pico)
        player = Sweeper(pico)
        player.start()
        player.deal()
        loading = player.ask("g")
        figures: Figures = {"bytes allocated by 2,000 idle passes": player.ask("a")}
        for _ in range(3):
            player.chord()
            player.flood()
        gaps = [player.ask("g")]
        hint = (f"down {RESET}", "wait 700", f"up {RESET}", "wait 700")
        pico.run(*hint, *hint)
        figures["longest gap while code loads, ms"] = max(loading, player.ask("g"))
        figures["heap in Expert after a deal and a hint, kB"] = (
            STOCK_HEAP - player.ask("h")
        ) / 1000
        deals = player.ask("d")
        figures["longest gap between polls in play, ms"] = max(*gaps, player.ask("g"))
        figures["no-guess Expert deal, median, ms"] = median(deals)
        figures["no-guess Expert deal, 95th percentile, ms"] = percentile(deals, 95)
        figures["gentle Expert deal, median, ms"] = median(player.ask("e"))
    return figures


def _odds(kit: Kit) -> Figures:
    files = {"positions.txt": "\n".join(positions())}
    with booted(kit, code=(_HERE / "probe.py").read_text(), files=files) as pico:
        start_up(pico)
        player, times = Sweeper(pico), []
        while player.ask("o"):
            pico.run("rest")
            shown = pico.run(f"press {REVEAL} 30", "until minesweeper: hint 60000")
            times.append(shown["last_pixel_ms"])
    return {"odds, median, ms": median(times), "odds, 95th percentile, ms": percentile(times, 95)}


PARTS = [_from_inside, _odds, _from_outside]
