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

import eyes
from by_pins import play_largest_custom
from pico import Kit, Pico, add_kit_arguments, gather_kit, make_drive
from soak import Soak, StoppedError

from minesweeper.rig.failure import LEAST_KB

_HERE = Path(__file__).parent
_REFUSAL = "a page says how much heap the game needs"
_BARE_REFUSAL = "the console, on the panel, says how much heap the game needs"
_PAGES = ("Too dense", "Asleep")
_COACHING = ("every lesson done", "by hints, won", "review's end: Lost")
_EXTRAS = {"PIEZO_PIN": "GP1", "VOICE_PIN": "GP0", "PROGRESS": "max7219"}
_PLAIN = "from minesweeper.main import run\nrun()\n"
_LOW = "minesweeper: low memory"


@dataclass(frozen=True)
class Row:
    """One heap, and what is played in it. In a `cramped` one the player may get less."""

    name: str
    heap_kb: int
    games: int
    by_hand: bool = False  # Copied as source, where a loss's verdict may not fit.
    settings: dict[str, str] | None = None
    by_pins: bool = False  # On the largest Custom board, in the place of the probe's tour.
    erasing_nvm: bool = False
    coached: bool = False  # Every lesson, a tricky Expert board by hints, and a whole review.
    cramped: bool = False
    every_page: bool = True  # Or only a game's pages, with no hints.


ROWS = (
    Row("deployed", LEAST_KB, 50, coached=True),
    Row("160x128, erasing nvm", 140, 20, settings={"RIG": "st7735"}, erasing_nvm=True),
    Row("as source", 163, 20, by_hand=True, every_page=False),
    Row("stick and touch", 163, 20, settings={"INPUT": "stick, xpt2046"}),
    Row("piezo, voice and MAX7219", 163, 20, settings=_EXTRAS, by_pins=True),
    Row("cramped: every page, from source", 163, 8, by_hand=True, cramped=True),
    *(Row("cramped", kb, 8, cramped=True) for kb in range(140, 89, -5)),
)


def install(row: Row, drive: Path) -> None:
    """The probe's own heap is charged to the game, but the stand-in for nvm is not."""
    drive.parent.mkdir()
    settings = {"IDLE_MINUTES": 1} | (row.settings or {})
    code = (_HERE / "gauge.py").read_text()
    code += _PLAIN if row.by_pins else (_HERE / "soak_probe.py").read_text()
    make_drive(drive, settings, by_hand=row.by_hand, heap=row.heap_kb * 1000, code=code)
    if row.erasing_nvm:
        entry = drive / "code.py"
        entry.write_text((_HERE / "erasing_nvm.py").read_text() + entry.read_text())


def play(kit: Kit, seed: str, row: Row, drive: Path) -> Soak:
    """Until the end, or until the game has restarted or said why it cannot go on."""
    with Pico(kit, drive, "--seed", seed, "--touch") as pico:
        soak = Soak(pico, row.cramped or row.by_hand)
        try:
            if row.by_pins:
                play_largest_custom(pico, row.games)
            else:
                soak.wait()
                soak.evening(row.games, row.coached, row.every_page)
        except StoppedError:
            pico.run("wait 30000" if row.by_hand else "wait 8000")
            if "soak?" in pico.lines[-3:]:
                pico.lines.append(f"soak: found {soak.ask('game')}")
            if eyes.find_text(pico.picture(), "Too little memory"):
                soak.seen.add(_REFUSAL)
            elif eyes.find_text(pico.picture(), f"The game needs {LEAST_KB} kB", ["firmware's"]):
                soak.seen.add(_BARE_REFUSAL)  # There was no room for the code that draws a page.
        return soak


def judge(row: Row, soak: Soak) -> tuple[str, list[str]]:
    """What happened, and what should not have."""
    lines, text = soak.pico.lines, "\n".join(soak.pico.lines)
    played = lines.count("minesweeper: won") + lines.count("minesweeper: lost")
    restart = re.search(r"soak: left (\d+).*soak: found (\d+)", text, re.S)
    refused = soak.seen & {_REFUSAL, _BARE_REFUSAL}
    faults = {
        "a crash": "Traceback" in text or "safe mode" in text,
        "a game was lost": restart and restart[1] != restart[2],
        "it stopped without a word": re.search("soak: left|kB of heap", text)
        and not (restart or refused),
    }
    if not row.cramped:
        faults["low memory"] = restart or (_LOW in lines and not row.by_hand)
        faults["a game was not played"] = played != row.games + 3 * row.coached
        faults["a result was not saved"] = lines.count("minesweeper: saved") != played - row.coached
        faults["no hint was given"] = "minesweeper: hint" not in lines and row.every_page
        wanted = (_PAGES if row.every_page and not row.by_pins else ()) + (
            _COACHING if row.coached else ()
        )
        faults |= {f"it never saw: {sight}": sight not in soak.seen for sight in wanted}
    if refused:
        outcome = min(refused)
    else:
        outcome = f"{played} games, {lines.count(_LOW)} `low memory`"
        outcome += ", then a restart" if restart else ""
    return outcome, [fault for fault in faults if faults[fault]]


def gauged(lines: list[str]) -> str:
    """The cells for the retries and the least free heap, from what gauge.py has printed."""
    readings = [line.split()[1:] for line in lines if line.startswith("gauge: ")]
    retries = max(int(retries) for retries, _ in readings) if readings else "-"
    least = f"{min(int(free) for _, free in readings) / 1000:.1f}" if readings else "-"
    return f"{retries} | {least}"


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
    rows = [replace(row, games=arguments.games or row.games) for row in rows]
    failed = False
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        drives = [Path(folder) / str(number) / "drive" for number in range(len(rows))]
        for row, drive in zip(rows, drives):
            install(row, drive)
        soaks = pool.map(partial(play, kit, arguments.seed), rows, drives)
        print("| | heap, kB | retries | least free, kB | outcome |")
        print("| --- | ---: | ---: | ---: | --- |")
        for row, soak in zip(rows, soaks):
            outcome, faults = judge(row, soak)
            verdict = "".join(f"; FAILED: {fault}" for fault in faults)
            figures = f"{row.heap_kb} | {gauged(soak.pico.lines)}"
            print(f"| {row.name} | {figures} | {outcome}{verdict} |", flush=True)
            if faults:
                said = [line for line in soak.pico.lines if not line.startswith(("soak", "gauge"))]
                print(*said[-25:], sep="\n", file=sys.stderr)
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
