"""Holds the game to the memory table of docs/performance.md, on real firmware."""

from __future__ import annotations

import argparse
import os
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from by_pins import play_largest_custom
from pico import Kit, Pico, add_kit_arguments, gather_kit, make_drive

from minesweeper.rig.failure import LEAST_KB

_PROBE = Path(__file__).parent / "soak_probe.py"
_EXTRAS = {"PIEZO_PIN": "GP1", "VOICE_PIN": "GP0", "PROGRESS": "max7219"}
_LOW = "minesweeper: low memory"


@dataclass(frozen=True)
class Row:
    """One heap, and what is played in it. In a `cramped` one the player may get less."""

    name: str
    heap_kb: int
    games: int
    by_hand: bool = False
    settings: dict[str, str] | None = None
    by_pins: bool = False  # On the largest Custom board, in the place of the probe's tour.
    erasing_nvm: bool = False
    coached: bool = False  # Every lesson, a tricky Expert board by hints, and a whole review.
    cramped: bool = False


ROWS = (
    Row("deployed", LEAST_KB, 50, coached=True),
    Row("160x128, erasing nvm", 140, 20, settings={"RIG": "st7735"}, erasing_nvm=True),
    Row("by hand", 163, 20, by_hand=True),
    Row("stick and touch", 163, 20, settings={"INPUT": "stick, xpt2046"}),
    Row("piezo, voice and MAX7219", 163, 20, settings=_EXTRAS, by_pins=True),
    *(Row("cramped", kb, 8, cramped=True) for kb in range(135, 79, -5)),
)


def _make_drive(row: Row, games: int, drive: Path) -> None:
    drive.parent.mkdir()
    heap, settings = row.heap_kb * 1000, row.settings or {}
    if row.by_pins:
        make_drive(drive, settings, heap=heap)
        return
    plan = (heap, games, row.erasing_nvm, row.coached)
    code = re.sub(r"(?m)^(HEAP, GAMES.* = ).*", rf"\g<1>{plan}", _PROBE.read_text())
    make_drive(drive, settings, by_hand=row.by_hand, heap=None, code=code)


def _play(kit: Kit, seed: str, row: Row, games: int, drive: Path) -> list[str]:
    """The console's lines, until the probe is done or the game has said why it cannot go on."""
    endings = ("soak: done", "kB of heap", "Traceback", "safe mode")
    with Pico(kit, drive, "--seed", seed, "--touch") as pico:
        if row.by_pins:
            play_largest_custom(pico, games)
            return pico.lines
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
        "it stopped without a word": not ("soak: done" in text or refused or row.by_pins),
    }
    if not row.cramped:
        faults["low memory"] = _LOW in lines
        faults["a game was not played"] = played != games + 3 * row.coached
        faults["a result was not saved"] = lines.count("minesweeper: saved") != played - row.coached
        faults["no hint was given"] = "minesweeper: hint" not in lines
    if not (row.cramped or row.by_pins):
        faults["a page was not seen"] = text.count("saw Too dense") + text.count("saw Asleep") < 2
    if row.coached:
        faults["a lesson was not finished"] = "soak: lessons 10" not in lines
        faults["hints did not win"] = "soak: by hints tricky won 0 flags" not in lines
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
    parser.add_argument("--rows", nargs="+", metavar="WORD", help="only those whose names have one")
    parser.add_argument("--heap", type=int, metavar="KB", help="in the place of each row's own")
    parser.add_argument("--games", type=int, help="likewise")
    parser.add_argument("--seed", default="1", help="for other boards")
    arguments = parser.parse_args()
    kit = gather_kit(arguments.firmware, arguments.bootrom)
    rows = [row for row in ROWS if any(word in row.name for word in arguments.rows or [""])]
    rows = [replace(row, heap_kb=arguments.heap or row.heap_kb) for row in rows]
    games = [arguments.games or row.games for row in rows]
    failed = False
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        drives = [Path(folder) / str(number) / "drive" for number in range(len(rows))]
        for plan in zip(rows, games, drives):
            _make_drive(*plan)
        consoles = pool.map(partial(_play, kit, arguments.seed), rows, games, drives)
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
