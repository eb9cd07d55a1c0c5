"""Runs the `minesweeper` command in a process of its own."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "minesweeper.host"]
TINY = "3x3:u808"  # Mines in two opposite corners.


def run(*arguments, keys="", **environment):
    options = {"capture_output": True, "text": True, "timeout": 60, "env": os.environ | environment}
    return subprocess.run([*COMMAND, *arguments], input=keys, **options)
