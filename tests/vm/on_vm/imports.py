"""Lets the game import only what a board has, and notes what it does import."""

import builtins
import os
import sys

import a_board_has
import circuit
import link
import standard

_plain_import = builtins.__import__


def _modules_in(folder):
    return {name.split(".")[0] for name in os.listdir(folder) if not name.startswith("_")}


_FIRMWARE = _modules_in(sys.argv[1] + "/firmware") - set(circuit.model["lacks"])
_ON_THE_DRIVE = _modules_in(circuit.model["drive"]) | _modules_in(circuit.model["drive"] + "/lib")

for _name in _FIRMWARE:  # Now, or the game would unload them with its own.
    _plain_import(_name)


def _missing(name):
    def refuse(*arguments):
        raise NameError(f"name '{name}' is not defined on a board")

    return refuse


def _note(name, children):
    children = children if isinstance(children, tuple) else ()  # MicroPython may pass a bool.
    for each in [name] + [f"{name}.{child}" for child in children]:
        while each in sys.modules:
            link.reached.add(each)
            each = each.rpartition(".")[0]


class _Builtins:
    """A board gives the original `__import__` even once it is replaced. Here that is the guard."""

    def __init__(self, guard):
        self._guard = guard

    def _original(self):
        return self._guard

    def _replace(self, hook):
        builtins.__import__ = hook

    __import__ = property(_original, _replace)


def take_over(strict):
    """CPython cannot be `strict`, as it runs the libraries' annotations and has its own needs."""
    replaced = ("gc", "micropython", "os", "sys", "time", "traceback")
    offered = {name: standard.MODULES[name] for name in (standard.MODULES if strict else replaced)}
    allowed = _FIRMWARE | _ON_THE_DRIVE

    def guarded_import(name, scope=None, local=None, children=(), level=0):
        is_cpythons_own = not (strict or (scope or {}).get("__name__", "").startswith("mines"))
        if level or (is_cpythons_own and name != "micropython"):
            return _plain_import(name, scope, local, children, level)
        if name in offered:
            return offered[name]
        if strict and name.split(".")[0] not in allowed:
            raise ImportError(f"no module named '{name}'")
        module = _plain_import(name, scope, local, children, level)
        if scope is not None:  # A call of `__import__` may only be loading code ahead of need.
            _note(name, children)
        return module

    if strict:
        offered["builtins"] = _Builtins(guarded_import)
        for name in set(dir(builtins)) - a_board_has.BUILTINS:
            if not name.startswith("_"):
                setattr(builtins, name, _missing(name))
    builtins.__import__ = guarded_import
