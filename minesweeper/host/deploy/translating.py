"""Puts one language's text in place of the calls that look it up, so they cost a board nothing."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

from minesweeper.host.languages import catalog_of
from minesweeper.host.languages.catalog import Catalog

_MODULE = "minesweeper.language"
# Past 100, a language's plural goes by the last two digits.
_COUNTS = range(200)

Place = tuple[int, int]  # A line, and a byte in it.


@cache
def translated(source: bytes, code: str) -> bytes:
    """A module's source in one language, with every line where it was."""
    if _MODULE.encode() not in source:
        return source
    starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]
    for first, last, text in sorted(_edits(ast.parse(source), catalog_of(code)), reverse=True):
        start, end = (starts[line] + byte for line, byte in (first, last))
        source = source[:start] + (text + "\n" * (last[0] - first[0])).encode() + source[end:]
    return source


def _start(node: ast.expr | ast.stmt) -> Place:
    return node.lineno, node.col_offset


def _end(node: ast.expr | ast.stmt, less: int = 0) -> Place:
    return node.end_lineno or 0, (node.end_col_offset or 0) - less


def _edits(tree: ast.Module, catalog: Catalog) -> Iterator[tuple[Place, Place, str]]:
    """A call keeps its closing bracket, so that it may still span lines."""
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module) if module == _MODULE:
                yield _start(node), _end(node), "pass"
            case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str() as text)]):
                yield _start(node), _end(node, 1), f"({catalog.gettext(text)!r}"
            case ast.Call(ast.Name("_") as name):  # Its text was translated where N_ marked it.
                yield _start(name), _end(name), ""
            case ast.Call(
                ast.Name("ngettext"),
                [ast.Constant(str() as one), ast.Constant(str() as many), count],
            ):
                before, after = _choice([catalog.ngettext(one, many, n) for n in _COUNTS])
                yield _start(node), _start(count), f"({before}("
                yield _end(count), _end(node, 1), f"){after}"
            case ast.Call(ast.Name("N_" | "ngettext" as name)):
                where = (_MODULE, node.lineno, 0, "")
                raise SyntaxError(f"{name} needs its text written out", where)


def _choice(texts: list[str]) -> tuple[str, str]:
    """What goes before and after a count, to make an expression that gives `texts[count]`."""
    one, many = texts[1], texts[-1]
    odd = [count for count in _COUNTS if texts[count] != many]
    if not odd:
        return f"{many!r} or ", ""
    if odd == [1] or (odd == [0, 1] and texts[0] == one):
        return f"{one!r} if ", f" {'==' if odd == [1] else '<='} 1 else {many!r}"
    forms = tuple(dict.fromkeys(texts))
    table = bytes(map(forms.index, texts))
    return f"(lambda n: {forms!r}[{table!r}[min(n, 100 + n % 100)]])", ""
