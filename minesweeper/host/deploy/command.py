"""Chooses the copy of the game to deploy, and the way to the board."""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path

from minesweeper import __version__
from minesweeper.host import languages, places
from minesweeper.host.deploy import deploy, deploy_by_web
from minesweeper.host.deploy.archive import write_zip
from minesweeper.host.deploy.options import Options
from minesweeper.report import SetupError, say

_RUN_CHECKOUT = """\
import sys
sys.path[:] = [sys.argv.pop(1), *filter(None, sys.path)]
from minesweeper.host.cli import main
sys.exit(main())
"""


def run(arguments: argparse.Namespace) -> None:
    """Carry out `minesweeper deploy`."""
    if arguments.trim and not arguments.rig:
        raise SetupError("--trim needs --rig, to know what to keep")
    if checkout := places.other_checkout():
        _hand_over(checkout, arguments)
        return
    if places.drive_files() == places.PACKAGE.parent:
        say(f"taking the game from the checkout in {places.PACKAGE.parent}")
    else:
        say(f"taking the installed game, version {__version__}, from {places.PACKAGE}")
    arguments.language = arguments.language and languages.checked(arguments.language, "--language")
    options = Options._make(getattr(arguments, name) for name in Options._fields)
    try:
        if arguments.zip:
            write_zip(arguments.zip, options)
        elif arguments.host is not None:
            deploy_by_web(arguments.host, options)
        else:
            deploy(arguments.drive, options)
    except SyntaxError as error:
        where = f"{error.filename}, line {error.lineno}"
        raise SetupError(f"{where}: {error.msg}; mend it, and deploy again") from None


def _hand_over(checkout: Path, arguments: argparse.Namespace) -> None:
    """The checkout's own deploy runs, so that its tables of rigs and parts count too."""
    words = ["deploy"]
    for name in ("zip", "host", *Options._fields):
        flag, value = "--" + name.replace("_", "-"), getattr(arguments, name)
        if value not in (None, False):
            words.append(flag if value is True else f"{flag}={value}")
    words += ["--", str(arguments.drive)] if arguments.drive else []
    if status := subprocess.call([sys.executable, "-c", _RUN_CHECKOUT, str(checkout), *words]):
        sys.exit(status)  # It has said why.
