"""Deploy shortens private names, and nothing that a maker can see changes."""

import importlib
import inspect
import re

from drives import deploy

import minesweeper.host.blinka  # noqa: F401
from minesweeper.host.deploy import contents
from minesweeper.host.deploy.short_names import ShortNames, module_of

BASE = b"""
_LIMIT = const(3)
_TABLE = {}
class Base:
    def __init__(self):
        self._own, self._shared, self._spelt = 1, 2, 3
    def _total(self):
        return self._own + getattr(self, "_spelt") + len(_TABLE)
    def public(self):
        return f"{self._total()}"
"""
CHILD = b"""
from minesweeper.base import Base
class Child(Base):
    def _more(self):
        self._mine = self._shared
"""
STRANGER = b"def _helper(): pass"
NAMES = ShortNames(
    {
        "minesweeper/base.py": BASE,
        "minesweeper/child.py": CHILD,
        "minesweeper/a/__init__.py": STRANGER,
    }
)


def test_only_what_one_module_defines_and_alone_uses_is_shortened():
    assert NAMES.table().decode().splitlines() == [
        "minesweeper.a _0=_helper",
        "minesweeper.base _2=_total",
        "minesweeper.child _4=_more",
    ]
    scope = {"const": int}
    exec(NAMES.shorten(BASE), scope)
    assert scope["Base"]().public() == "4"
    assert set(vars(scope["Base"]())) == {"_1", "_shared", "_spelt"}


def test_no_class_of_the_game_has_one_short_name_for_two_things():
    short = {
        module_of(path): set(re.findall(rb"\b_\d+\b", contents.short_names().shorten(source)))
        for path, source in contents.sources().items()
    }
    families = 0
    for path, source in contents.sources().items():
        name = module_of(path)
        if not re.search(rb"(?m)^class \w+\(", source):
            continue
        for _, each in inspect.getmembers(importlib.import_module(name), inspect.isclass):
            homes = {base.__module__ for base in each.__mro__} & set(short)
            taken = [word for home in homes for word in short[home]]
            assert len(taken) == len(set(taken)), each
            families += len(homes) > 1
    assert families > 20


def test_a_drive_has_the_short_names_and_their_table_and_source_has_neither(tmp_path):
    deploy(tmp_path / "compiled")
    deploy(tmp_path / "source", source=True)
    navigator = (tmp_path / "compiled/minesweeper/loop/navigator.mpy").read_bytes()
    assert b"ignore_repeats" in navigator and b"_deaf_to_repeats" not in navigator
    assert "=_put_down" in (tmp_path / "compiled/minesweeper/names.txt").read_text()
    assert "_deaf_to_repeats" in (tmp_path / "source/minesweeper/loop/navigator.py").read_text()
    assert not (tmp_path / "source/minesweeper/names.txt").exists()
