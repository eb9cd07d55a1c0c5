"""Compiles imported enumerations in, as each imported name costs a board about 16 bytes.

Only numbers that merely tell things apart are taken, and no size or limit that a maker might tune.
Their own module keeps them, so any module's source still works beside the others' bytecode.
"""

from __future__ import annotations

import ast
from functools import cache

# In these modules, every plain integer is of that kind.
_ALL_FIXED = ("actions", "game.cells", "logic.reasoner", "records", "scene", "screens")


@cache
def _enumerations(module: str, source: bytes) -> dict[str, int]:
    """The module's names from `A, B = range(2)` and the like, with their values."""
    found: dict[str, int] = {}
    is_fixed = module.removeprefix("minesweeper.") in _ALL_FIXED
    for node in ast.parse(source).body:
        match node:
            case ast.Assign([ast.Tuple(names)], ast.Call(ast.Name("range"), bounds)):
                if all(isinstance(bound, ast.Constant) for bound in bounds):
                    values = range(*map(ast.literal_eval, bounds))
                    found.update(zip(map(ast.unparse, names), values))
            case ast.Assign([ast.Name(name)], ast.Constant(int(value))) if is_fixed:
                found[name] = value
            case ast.Assign([ast.Tuple(names)], ast.Tuple() as numbers) if is_fixed:
                for each, number in zip(names, numbers.elts):
                    if isinstance(number, ast.Constant) and isinstance(number.value, int):
                        found[ast.unparse(each)] = number.value
    return found


def with_numbers(source: bytes, modules: dict[str, bytes]) -> bytes:
    """`source`, with a `const` in the place of each enumeration that it imports from `modules`."""
    lines = source.decode().split("\n")
    for node in reversed(ast.parse(source).body):
        if not (isinstance(node, ast.ImportFrom) and node.module in modules):
            continue
        numbers = _enumerations(node.module, modules[node.module])
        taken = [alias for alias in node.names if alias.name in numbers]
        node.names = [alias for alias in node.names if alias not in taken]
        # The compiler notes a const even where it will never run, and then keeps no name for it.
        consts = [f"if 0: {a.asname or a.name} = const({numbers[a.name]})" for a in taken]
        lines[node.lineno - 1 : node.end_lineno] = consts + [ast.unparse(node)] * bool(node.names)
    return "\n".join(lines).encode()
