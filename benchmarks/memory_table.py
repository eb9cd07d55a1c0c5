"""Holds the game to the memory table of docs/performance.md, on real firmware."""

from __future__ import annotations

import argparse
import os
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from pico import Kit, Pico, add_kit_arguments, gather_kit, make_drive

_PROBE = Path(__file__).parent / "soak_probe.py"
_QUICK_GAMES = 8  # Two at each level.
_EXTRAS = {"PIEZO_PIN": "GP1", "VOICE_PIN": "GP0", "PROGRESS": "max7219"}
_LOW = "minesweeper: low memory"


@dataclass(frozen=True)
class Row:
    """One heap, and what is played in it. In a `cramped` one the player may get less."""

    name: str
    heap_kb: int
    games: int
    source: bool = False
    settings: dict[str, str] | None = None
    largest_custom: bool = False
    erasing_nvm: bool = False
    lessons: bool = False  # Every one, and a tricky Expert board by hints.
    review: bool = False  # Of an Expert game, from end to end.
    cramped: bool = False
    quick: bool = True  # Whether it is run without --full.


ROWS = (
    Row("deployed", 126, 100),
    Row("lessons, and a tricky board", 126, 2, lessons=True),
    Row("a review", 126, 2, review=True),
    Row("as source", 163, 20, source=True),
    Row("piezo, voice and MAX7219", 163, 20, settings=_EXTRAS, largest_custom=True),
    Row("160x128, 8 kB of nvm", 140, 20, settings={"RIG": "st7735"}, erasing_nvm=True),
    *(Row("deployed", kb, 14, cramped=True, quick=kb == 100) for kb in range(120, 79, -5)),
)


def _make_drive(row: Row, games: int, drive: Path) -> None:
    drive.parent.mkdir()
    plan = (row.heap_kb * 1000, games, row.largest_custom, row.erasing_nvm, row.lessons, row.review)
    code = re.sub(r"(?m)^(HEAP, GAMES.* = ).*", rf"\g<1>{plan}", _PROBE.read_text())
    make_drive(drive, row.settings or {}, by_hand=row.source, heap=None, code=code)


def _play(kit: Kit, seed: str, drive: Path) -> list[str]:
    """The console's lines, until the probe is done or the game has said why it cannot go on."""
    endings = ("soak: done", "kB of heap", "Traceback", "safe mode")
    with Pico(kit, drive, "--seed", seed) as pico:
        quiet = 0
        while quiet < 60 and not any(word in line for line in pico.lines for word in endings):
            before = len(pico.lines)
            pico.run("wait 500")
            quiet = 0 if len(pico.lines) > before else quiet + 1
        return pico.lines


def judge(row: Row, games: int, lines: list[str]) -> tuple[str, list[str]]:
    """What happened, and what should not have."""
    text = "\n".join(lines)
    free = [int(number) for number in re.findall(r"soak: games \d+ (\d+)", text)]
    played = lines.count("minesweeper: won") + lines.count("minesweeper: lost")
    restarts = re.findall(r"soak: left (\d+).*?soak: found (\d+)", text, re.S)
    refused = "kB of heap" in text
    faults = {
        "a crash": "Traceback" in text or "safe mode" in text,
        "a game was lost": any(left != found for left, found in restarts),
        "it stopped without a word": not ("soak: done" in text or refused),
    }
    if not row.cramped:
        faults["low memory"] = _LOW in lines
        faults["a game was not played"] = played != games + 2 * row.lessons + row.review
        faults["a result was not saved"] = lines.count("minesweeper: saved") != played - row.lessons
        faults["a page was not seen"] = text.count("saw Too dense") + text.count("saw Asleep") < 2
        faults["no hint was given"] = "minesweeper: hint" not in lines
    if row.lessons:
        faults["a lesson was not finished"] = "soak: lessons 10" not in lines
        faults["hints did not win"] = "soak: by hints tricky won 0 flags" not in lines
    if row.review:
        faults["the review did not end"] = "soak: reviewed" not in text
    if refused:
        outcome = "a page says how much heap the game needs"
    else:
        outcome = f"{played} games, {lines.count(_LOW)} `low memory`, {len(restarts)} restarts"
        outcome += f", at least {min(free) / 1000:.1f} kB free at the menu" if free else ""
    return outcome, [fault for fault in faults if faults[fault]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_kit_arguments(parser)
    parser.add_argument("--full", action="store_true", help="every row, with all its games")
    parser.add_argument("--heap", type=int, nargs="+", metavar="KB", help="only these rows")
    parser.add_argument("--seed", default="1", help="for other boards")
    arguments = parser.parse_args()
    kit = gather_kit(arguments.firmware, arguments.bootrom)
    rows = [row for row in ROWS if row.quick or arguments.full]
    rows = [row for row in ROWS if row.heap_kb in arguments.heap] if arguments.heap else rows
    games = [row.games if arguments.full else min(row.games, _QUICK_GAMES) for row in rows]
    failed = False
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        drives = [Path(folder) / str(number) / "drive" for number in range(len(rows))]
        for plan in zip(rows, games, drives):
            _make_drive(*plan)
        consoles = pool.map(lambda drive: _play(kit, arguments.seed, drive), drives)
        print("| | heap, kB | outcome |\n| --- | ---: | --- |")
        for row, count, lines in zip(rows, games, consoles):
            outcome, faults = judge(row, count, lines)
            verdict = "".join(f"; FAILED: {fault}" for fault in faults)
            print(f"| {row.name} | {row.heap_kb} | {outcome}{verdict} |", flush=True)
            if faults:
                print(*lines[-25:], sep="\n", file=sys.stderr)
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
