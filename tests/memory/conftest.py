import sys
from unittest import mock

import pytest

_TOOLS = {"_pytest", "execnet", "hatchling", "hypothesis", "packaging", "pluggy", "pygments"}
_TOOLS |= {"filelock", "platformdirs", "pygame", "pyte", "serial", "wcwidth", "xdist"}
_TOOLS |= {"bs4", "soupsieve", "tqdm"}
# What the game, its libraries and the import system take from the standard library.
_STANDARD = {"__future__", "array", "binascii", "builtins", "collections", "errno", "gc"}
_STANDARD |= {"importlib", "io", "math", "os", "random", "struct", "sys", "time", "traceback"}
_STANDARD |= {"typing", "warnings"}


def _is_needed(name):
    package = name.split(".")[0]
    if package in sys.stdlib_module_names:
        return package in _STANDARD
    return package not in _TOOLS and not name.startswith(("test_", "minesweeper.host."))


@pytest.fixture(autouse=True)
def few_modules():
    """Unloading code searches sys.modules, which is short on a board and 900 long under pytest."""
    kept = {name: each for name, each in sys.modules.items() if _is_needed(name)}
    with mock.patch.dict(sys.modules, kept, clear=True):
        yield
