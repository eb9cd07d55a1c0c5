"""Respells the two things that a board can do and MicroPython cannot.

They belong to built-in types, so no stand-in can supply them. A module that uses one runs on the
VM from its respelt source, and not from deploy's bytecode.
"""

import ast


class _Respeller(ast.NodeTransformer):
    changed = False

    def visit_Call(self, node):
        match self.generic_visit(node):
            case ast.Call(ast.Attribute(number, "bit_length"), []):
                return self._as("len(bin({}).lstrip('-0b'))", number)
        return node

    def visit_BinOp(self, node):
        match self.generic_visit(node):
            case ast.BinOp(ast.Call(ast.Name("bytearray"), [content]), ast.Mult(), times):
                return self._as("bytearray(bytes({}) * ({}))", content, times)
        return node

    def _as(self, pattern, *parts):
        self.changed = True
        return ast.parse(pattern.format(*map(ast.unparse, parts)), mode="eval").body


def respelt(source):
    """None if MicroPython can run it as it is."""
    if "bit_length" not in source and "bytearray" not in source:
        return None
    respeller = _Respeller()
    tree = respeller.visit(ast.parse(source))
    return ast.unparse(tree) if respeller.changed else None
