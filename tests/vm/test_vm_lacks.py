"""What a board lacks: the VM refuses it, and no line asks for it, even one that no story runs."""

import ast
import builtins
import sys
from array import array
from collections import deque

import pytest
from on_vm import a_board_has
from vm_drive import modules_on

_TYPES = {"array": array, "deque": deque} | vars(builtins)
_ON_CPYTHON = {method for kind in a_board_has.METHODS for method in dir(_TYPES[kind])}
_ON_A_BOARD = set().union(*a_board_has.METHODS.values())
LACKING_METHODS = {name for name in _ON_CPYTHON - _ON_A_BOARD if not name.startswith("_")}
LACKING_BUILTINS = {name for name in dir(builtins) if name[0] != "_"} - a_board_has.BUILTINS


def run_on_the_vm(wire, program):
    machine = wire().machine
    machine.put("code.py", program)
    machine.switch_on()
    return machine.console


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("'a'.ljust(2)", "AttributeError"),
        ("import heapq", "ImportError"),
        ("import typing", "ImportError"),
        ("from math import log2", "ImportError"),
        ("import time; time.ticks_ms()", "AttributeError"),
        ("execfile('/boot.py')", "NameError"),
    ],
)
def test_the_vm_refuses_what_a_board_does(wire, line, error):
    program = f"try:\n    {line}\nexcept Exception as error:\n    print(type(error).__name__)\n"
    assert run_on_the_vm(wire, program).strip() == error


def test_the_vms_types_have_no_method_that_a_boards_lack(wire):
    """They could not be hidden, so a MicroPython that gains one must not go unnoticed."""
    program = "from array import array\nfrom collections import deque\n"
    program += "".join(f"print(*dir({kind}))\n" for kind in a_board_has.METHODS)
    lines = run_on_the_vm(wire, program).splitlines()
    for (kind, methods), line in zip(a_board_has.METHODS.items(), lines, strict=True):
        assert {name for name in line.split() if name[0] != "_"} <= methods, kind


def _run_by_a_board(node):
    """The nodes, but for those that only a type checker reads."""
    yield node
    for field, value in ast.iter_fields(node):
        for_types = field == "body" and isinstance(node, ast.If)
        for_types = for_types and ast.unparse(node.test) == "TYPE_CHECKING"
        if not for_types and field not in ("annotation", "returns"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _run_by_a_board(child)


def _defined_in(nodes):
    names = {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    names |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    names |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    stores = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)]
    return names | {getattr(node, "id", None) or getattr(node, "attr", None) for node in stores}


def _is_lacking(module, member=None):
    if module in a_board_has.MODULES:
        return member is not None and member not in a_board_has.MODULES[module]
    return module.split(".")[0] in sys.stdlib_module_names


def lacking_in(source):
    """Types are not known here, so a method counts only if no type on a board has its name."""
    nodes = list(_run_by_a_board(ast.parse(source)))
    own = _defined_in(nodes)
    imported = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    yield from (name for name in sorted(imported) if _is_lacking(name))
    for node in nodes:
        match node:
            case ast.ImportFrom(module=module, names=names, level=0):
                yield from (f"{module}.{n.name}" for n in names if _is_lacking(module, n.name))
            case ast.Attribute(ast.Name(module), name) if module in imported:
                if _is_lacking(module, name):
                    yield f"{module}.{name}"
            case ast.Call(ast.Attribute(attr=name)) if name in LACKING_METHODS:
                yield "." + name
            case ast.Name(name) if name in LACKING_BUILTINS - own:
                yield name


def test_no_line_asks_for_what_a_board_lacks(source_drive):
    sources = {name: path.read_text() for name, path in modules_on(source_drive).items()}
    nodes = [node for source in sources.values() for node in ast.walk(ast.parse(source))]
    own_methods = {"." + node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    found = {name: set(lacking_in(source)) - own_methods for name, source in sources.items()}
    assert {name: lacking for name, lacking in found.items() if lacking} == {}


def test_the_reading_finds_each_kind():
    source = "import heapq, math\ndef f(a: Sequence): return format(a).zfill(math.isqrt(4))"
    assert set(lacking_in(source)) == {"heapq", "math.isqrt", "format", ".zfill"}
