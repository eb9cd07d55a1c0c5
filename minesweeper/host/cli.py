"""The `minesweeper` command."""

from __future__ import annotations

import argparse
import io
import os
import sys
from pathlib import Path

from minesweeper import __version__
from minesweeper.host import places
from minesweeper.report import SetupError, printable
from minesweeper.rig.displays import RIGS

_BOARD_HELP = (
    "a board code, a Mines game ID or link, a text file with one or with rows of * and .,"
    " an .mbf file, or a replay"
)
_GAME_HELP = "last, an id from `games`, a kept game, a recording, or an .avf, .evf, .mvf or .rmv"
_POSITION_HELP = "a .mine file, --plain's output or a typed grid; default: -, standard input"
_KEYS = """keys: arrows or WASD move, Space or Enter reveals, F flags, R pauses or resumes,
H hints, Q quits. Mouse: left reveals, right flags, middle or both chords."""


def _add_display_options(parser: argparse.ArgumentParser, default: object = None) -> None:
    flag = default or False
    parser.add_argument("--terminal", action="store_true", default=flag, help="use the terminal")
    parser.add_argument(
        "--plain", action="store_true", default=flag, help="use the terminal, without ANSI codes"
    )
    parser.add_argument(
        "--zoom", type=int, choices=range(1, 13), default=default, metavar="N", help="1 to 12"
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="minesweeper",
        description="Minesweeper for CircuitPython. With no command, play on this computer.",
        epilog=_KEYS,
    )
    rigs = {"type": str.lower, "choices": sorted(RIGS), "metavar": "NAME"}
    parser.add_argument("--version", action="version", version=f"minesweeper {__version__}")
    parser.add_argument("--rig", help="preview a rig: " + ", ".join(sorted(RIGS)), **rigs)  # type: ignore[arg-type]
    parser.add_argument("--wired", action="store_true", help="use a Raspberry Pi's own panel")
    parser.add_argument("--board", help=f"play a level, a size such as 30x16n99, {_BOARD_HELP}")
    parser.add_argument("--settings", type=Path, metavar="FILE", help="default: ./settings.toml")
    _add_display_options(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    deploy = commands.add_parser("deploy", help="copy the game to a CIRCUITPY drive")
    where = deploy.add_mutually_exclusive_group()
    where.add_argument("drive", nargs="?", type=Path, metavar="DIR", help="default: find it")
    where.add_argument("--zip", type=Path, metavar="FILE", help="make a zip to drag there instead")
    where.add_argument("--host", metavar="ADDRESS[:PORT]", help="copy over the web workflow")
    # Another checkout's deploy takes over, and knows its own rigs.
    known = rigs | {"choices": None} if places.other_checkout() else rigs
    deploy.add_argument("--rig", default=argparse.SUPPRESS, help="set MINESWEEPER_RIG", **known)  # type: ignore[arg-type]
    deploy.add_argument("--language", metavar="CODE", help="en, de, es or fr; default: the setting")
    deploy.add_argument("--trim", action="store_true", help="leave out what --rig never loads")
    deploy.add_argument("--app", action="store_true", help="install for a launcher, in apps/")
    deploy.add_argument("--dry-run", action="store_true", help="only list the changes")
    deploy.add_argument("--source", action="store_true", help="copy .py files, not compiled ones")

    watch = commands.add_parser("watch", help="show a board's game live, or a recording")
    watch.add_argument("port", nargs="?", metavar="PORT", help="default: the only board's")
    files = watch.add_mutually_exclusive_group()
    files.add_argument("--record", type=Path, metavar="FILE", help="also write a new recording")
    files.add_argument("--play", type=Path, metavar="FILE", help="play a recording back")
    _add_display_options(watch, argparse.SUPPRESS)

    games = commands.add_parser("games", help="list the games that were finished on this computer")
    games.add_argument("--level", help="only this level, such as expert")
    games.add_argument("--date", help="only then: today, 2025-03-14, 'March 2025', '7 days'")
    games.add_argument("--since", metavar="DATE", help="only from that date on")
    games.add_argument("--until", metavar="DATE", help="only up to the end of that date")
    games.add_argument("--csv", action="store_true", help="print every column, for a spreadsheet")
    games.add_argument("--all", action="store_true", help="add the games that were given up")

    backup = commands.add_parser("backup", help="put your records and games in one file")
    backup.add_argument("file", type=Path, metavar="FILE.zip", help="a new file")
    restore = commands.add_parser("restore", help="add a backup to your records and games")
    restore.add_argument("file", type=Path, metavar="FILE.zip", help="one that `backup` made")

    number = {
        "type": int,
        "metavar": "N",
        "help": "which of a recording's games; default: its last",
    }
    review = commands.add_parser("review", help="look back at a game; --plain prints the review")
    review.add_argument("source", metavar="GAME", help=_GAME_HELP)
    review.add_argument("--game", **number)  # type: ignore[arg-type]
    _add_display_options(review, argparse.SUPPRESS)

    export = commands.add_parser("export", help="write a board's game ID or .mbf, or a game's .evf")
    export.add_argument("--game", **number)  # type: ignore[arg-type]
    export.add_argument("source", metavar="BOARD", help=_BOARD_HELP)
    export.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a new .mbf, .txt or .evf file"
    )

    solve = commands.add_parser("solve", help="find a position's safe cells, mines and odds")
    solve.add_argument("source", nargs="?", default="-", metavar="FILE", help=_POSITION_HELP)
    solve.add_argument("--mines", type=int, metavar="N", help="the board's total, flagged or not")
    shown = solve.add_mutually_exclusive_group()
    shown.add_argument("--json", action="store_true", help="print the answer as data")
    shown.add_argument("--window", action="store_true", help="also show the odds in a window")

    voice = commands.add_parser("voice", help="write the voice prompter's MP3 files")
    voice.add_argument("card", type=Path, metavar="DIR", help="the SD card")
    voice.add_argument("--phrases", type=Path, metavar="FILE", help="your own words, a line each")
    return parser


def _run(arguments: argparse.Namespace, views: object, inputs: object) -> None:
    # Each command imports only what it needs: `deploy` must work where pygame does not.
    if arguments.command == "deploy":
        from minesweeper.host.deploy import command

        command.run(arguments)
    elif arguments.command == "watch":
        from minesweeper.host.watch import watch

        watch(arguments)
    elif arguments.command == "export":
        from minesweeper.host.board_files import export

        export(arguments.source, arguments.file, arguments.game)
    elif arguments.command == "games":
        from minesweeper.host.history.listing import list_games

        list_games(arguments)
    elif arguments.command == "backup":
        from minesweeper.host.backup import back_up

        back_up(arguments.file, arguments.settings)
    elif arguments.command == "restore":
        from minesweeper.host.backup import restore

        restore(arguments.file)
    elif arguments.command == "review":
        from minesweeper.host.desktop.review import review

        review(arguments)
    elif arguments.command == "solve":
        from minesweeper.host.solve import solve

        solve(arguments)
    elif arguments.command == "voice":
        from minesweeper.host.voice_card import write_card

        write_card(arguments.card, arguments.phrases)
    else:
        from minesweeper.host.desktop.play import play
        from minesweeper.making import views_for

        play(arguments, own=views_for(views, inputs) if views or inputs else ())


def run_code_py(views: object, inputs: object) -> None:
    """What `run` does on a computer: play, with the options that follow `python code.py`."""
    # The script's folder comes first, so an import of the standard `code` would run it again.
    sys.path.insert(0, os.path.dirname(os.__file__))
    if status := main(None, views, inputs):
        sys.exit(status)


def main(argv: list[str] | None = None, views: object = (), inputs: object = ()) -> int:
    """Run the command, and return its exit status. `views` and `inputs` are as `run` takes them."""
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    try:
        _run(arguments, views, inputs)
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again as it flushed at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    except (SetupError, OSError) as error:
        print("minesweeper: " + printable(str(error)), file=sys.stderr)
        return 1
    return 0
