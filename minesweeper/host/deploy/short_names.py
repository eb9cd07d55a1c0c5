"""Shortens private names for the compiler, as a board keeps every name that it loads for good.

Only a name that one module alone uses is changed, to `_0`, `_1` and so on. The next module uses
the same short names again, which is the saving. So any module's source still works beside the
others' bytecode.
"""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Container

TABLE = "minesweeper/names.txt"  # hardware/faults.py reads it, to put a traceback right.
_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")


def module_of(path: str) -> str:
    """The name that a file on the drive is imported by."""
    stem = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return stem.replace("/", ".")


class ShortNames:
    """The short names for a whole package, whose `sources` are by path."""

    def __init__(self, sources: dict[str, bytes]) -> None:
        texts = self._texts = {module_of(path): source.decode() for path, source in sources.items()}
        uses = Counter(name for text in texts.values() for name in set(_PRIVATE.findall(text)))
        trees = {module_of(path): ast.parse(source, path) for path, source in sources.items()}
        self._bases = {module: _homes_of_bases(tree) & set(trees) for module, tree in trees.items()}
        self._own = {
            module: sorted(name for name in _defined_in(tree) if uses[name] == 1)
            for module, tree in trees.items()
        }
        self._short = {
            name: f"_{number}"
            for module, names in self._own.items()
            for number, name in enumerate(names, self._first_number(module))
        }

    def shorten(self, source: bytes, spared: Container[str] = ()) -> bytes:
        """One of the sources, or other code that reaches into them, with the short names."""
        return _PRIVATE.sub(
            lambda name: name[0] if name[0] in spared else self._short.get(name[0], name[0]),
            source.decode(),
        ).encode()

    def borrowed_by(self, makers: dict[str, bytes]) -> set[str]:
        """The private names that a maker's files may take from modules other than themselves."""
        return {
            name
            for path, source in makers.items()
            for name in _PRIVATE.findall(source.decode(errors="replace"))
            if name not in self._own.get(module_of(path), ())
        }

    def table(self) -> bytes:
        """The functions: a line a module, such as `minesweeper.main _0=_connect _1=_play`."""
        lines = []
        for module, text in sorted(self._texts.items()):
            if names := [name for name in self._own[module] if f"def {name}(" in text]:
                lines.append(module + "".join(f" {self._short[n]}={n}" for n in names) + "\n")
        return "".join(lines).encode()

    def _first_number(self, module: str) -> int:
        """After those of its base classes' modules, as an object has the attributes of all."""
        ends = (self._first_number(base) + len(self._own[base]) for base in self._bases[module])
        return max(ends, default=0)


def _defined_in(tree: ast.Module) -> set[str]:
    """Its private names, but for a `const`, which costs nothing, and any that a string has."""
    names, kept = set(), set()
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"))):
                kept.add(name)
            case ast.Constant(str() | bytes() as text):
                kept.update(_PRIVATE.findall(str(text)))
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                names.add(name)
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                names.add(name)
    return set(filter(_PRIVATE.fullmatch, names - kept))


def _homes_of_bases(tree: ast.Module) -> set[str]:
    """The modules that its classes' bases may come from."""
    bases = [base for node in tree.body if isinstance(node, ast.ClassDef) for base in node.bases]
    names = {ast.unparse(base).partition(".")[0] for base in bases}
    return {
        module
        for node in tree.body
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if (alias.asname or alias.name) in names
        for module in (str(node.module), f"{node.module}.{alias.name}")
    }
