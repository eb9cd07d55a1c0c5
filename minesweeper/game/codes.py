"""Board codes: a dealt board and its opening as a dozen characters. See docs/formats.md."""

from __future__ import annotations

from minesweeper.game.rules import LOGICS, Game

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32: no I, L, O or U.
MAX_TYPED = 100
_LOOKALIKES = {"O": "0", "I": "1", "L": "1"}
# Sizes that take one digit. Codes depend on the order, so only ever append.
_SIZES = ((9, 9, 10), (16, 16, 40), (24, 20, 99), (6, 8, 7), (4, 16, 10), (8, 8, 10), (8, 8, 21))
_OTHER_SIZE = 15
_SEEDS = 1 << 32
_PLANTED = 4  # The newer generator of tricky boards.


def _check_digit(digits: list[int]) -> int:
    """Horner's rule in GF(32), which catches any one slip and any two swapped neighbours."""
    check = 0
    for digit in digits:
        check = (check ^ digit) << 1
        if check & 32:
            check ^= 0b100101
    return check


def _to_digits(value: int, limit: int) -> list[int]:
    """As many digits as any value below `limit` needs."""
    places = 0
    while 32**places < limit:
        places += 1
    return [value >> 5 * place & 31 for place in range(places - 1, -1, -1)]


def _to_number(digits: list[int]) -> int:
    value = 0
    for digit in digits:
        value = value << 5 | digit
    return value


def grouped(text: str) -> str:
    """A code with a dash after every fourth character."""
    return "-".join(text[start : start + 4] for start in range(0, len(text), 4))


def encode(game: Game) -> str:
    """The code of a game that was dealt from its seed."""
    if game.first is None:
        raise ValueError("a board has no code before its first reveal")
    size, cells = (game.rows, game.cols, game.mines), game.grid.size
    kind = _SIZES.index(size) if size in _SIZES else _OTHER_SIZE
    planted = game.logic == "tricky" and game.planted
    digits = [_PLANTED if planted else 1 + LOGICS.index(game.logic), kind << 1 | game.no_guess]
    if kind == _OTHER_SIZE:
        digits += _to_digits(game.rows << 8 | game.cols, 1 << 16) + _to_digits(game.mines, cells)
    digits += _to_digits(game.seed * cells + game.first, _SEEDS * cells)
    return grouped("".join(ALPHABET[digit] for digit in digits + [_check_digit(digits)]))


def _read_digits(code: str) -> list[int]:
    if len(code) > MAX_TYPED:
        raise ValueError(f"a board code is never over {MAX_TYPED} characters")
    digits = []
    for character in "".join(code.upper().split()):
        if character not in "-\u2010\u2011\u2013\u2014":
            digits.append(ALPHABET.find(_LOOKALIKES.get(character, character)))
    if -1 in digits:
        raise ValueError("a board code holds only digits and letters other than U")
    if len(digits) < 10:
        raise ValueError("the code is too short")
    if digits.pop() != _check_digit(digits):
        raise ValueError("the code has a wrong or missing character")
    return digits


def decode(code: str, max_cells: int = 255 * 255) -> tuple[Game, int]:
    """An untouched game, and the index of the reveal that deals the coded board."""
    digits = _read_digits(code)
    kind, no_guess, rest = digits[1] >> 1, bool(digits[1] & 1), digits[2:]
    if not 1 <= digits[0] <= (_PLANTED if no_guess else 1) or len(_SIZES) <= kind < _OTHER_SIZE:
        raise ValueError("the code is from a newer version of the game")
    if kind == _OTHER_SIZE:
        rows, cols = divmod(_to_number(rest[:4]), 256)
        end = 4 + len(_to_digits(0, rows * cols))
        mines, rest = _to_number(rest[4:end]), rest[end:]
    else:
        rows, cols, mines = _SIZES[kind]
    seed, first = divmod(_to_number(rest), rows * cols or 1)
    if seed >= _SEEDS or len(rest) != len(_to_digits(0, _SEEDS * rows * cols)):
        raise ValueError("the code has a wrong or missing character")
    if rows * cols > max_cells:
        raise ValueError(f"a board of {cols}x{rows} is too large for this rig")
    planted = digits[0] == _PLANTED
    game = Game(rows, cols, mines, seed, no_guess, "tricky" if planted else LOGICS[digits[0] - 1])
    game.planted = planted
    return game, first
