"""A maker's program that questions the public engine. Every Python must give the same answers."""

from minesweeper.game import Game
from minesweeper.game.codes import decode, encode

DEALS = {
    "classic": (16, 16, 40, False, "standard"),
    "crowded": (9, 9, 20, False, "standard"),
    "gentle": (9, 9, 10, True, "gentle"),
    "standard": (24, 20, 99, True, "standard"),
    "tricky": (9, 9, 14, True, "tricky"),
    "planted": (9, 9, 14, True, "tricky"),
}
SEEDS = (0, 7, (1 << 30) + 1, (1 << 32) - 1)


def _risk(risk):
    return None if risk is None else round(risk * 1000)


def _proof(hint):
    if hint is None:
        return None
    cells = [hint.cell, hint.clues, hint.mines, hint.safes, hint.shared]
    return [hint.kind, hint.pattern, hint.uses_count, _risk(hint.risk)] + cells


def answers(deal, seed):
    rows, cols, mines, no_guess, logic = DEALS[deal]
    game = Game(rows, cols, mines, seed, no_guess, logic)
    game.planted = deal == "planted"
    game.reveal(rows // 2, cols // 2)
    code = encode(game)
    again, opening = decode(code)
    again.reveal(*divmod(opening, cols))
    found = {"board": bytes(game.cells).hex(), "code": code, "3bv": game.bbbv}
    found["decoded"] = bytes(again.cells).hex()
    found["proofs"], found["verdicts"] = [], []
    while hint := game.hint():
        found["proofs"].append(_proof(hint))
        if len(found["proofs"]) % 16 == 1 or hint.kind == "guess":
            verdict = game.judge(*hint.cell)
            why = _proof(game.why(*hint.cell))
            found["verdicts"].append([verdict.kind, _risk(verdict.risk), why])
        (game.flag if hint.kind in ("mine", "wrong flag") else game.reveal)(*hint.cell)
    found["state"] = game.state
    return found
