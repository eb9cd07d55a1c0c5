"""What a player waits for on a stock Pico, measured from its pins, with no probe on board."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from statistics import median

import eyes
from pico import FLAG, RESET, REVEAL, Kit, Pico
from player import SEED, UNTIL_IT_RESTS, Player, booted, start_up, until_shown
from table import Figures, percentile

from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.inputs.presses import HOLD_MS

_DEALS = 20
_HINT_EVERY = 6  # Moves.
_LUCKY_MOVES = (40, 120)
_BY_TOUCH = {"SEED": SEED, "INPUT": "xpt2046, stick", "TOUCH_LEFT": 0, "TOUCH_RIGHT": 3200}
_BY_TOUCH |= {"TOUCH_TOP": 0, "TOUCH_BOTTOM": 2400}
_FACE = (120, 16)


def _start(kit: Kit) -> Figures:
    with booted(kit) as pico:
        player, figures = Player(pico), start_up(pico)
        figures["menu to board"] = player.start()
        player.deal()
        figures |= _flags_and_flicks(player) | _pause_and_continue(player)
        pico.press(RESET, UNTIL_IT_RESTS)
        pico.flick("up", then="rest")
        pico.press(REVEAL, "rest")
        pages = _tour_of_pages(player)
        figures["one page to another, median"] = median(pages)
        figures["one page to another, slowest"] = max(pages)
    return figures


def _flags_and_flicks(player: Player) -> Figures:
    pico, flags, flicks = player.pico, [], []
    player.go(player.cells(lambda _, byte: not byte & REVEALED)[0])
    for turn in range(24):
        if turn % 4 == 0:
            player.after_tick()
        pico.run(f"wait {20 + turn * 0.37:.2f}")  # A new phase of the scan and the loop.
        flags.append(player.press(FLAG, 20)["last_pixel_ms"])
        if turn % 2:
            flicks += [pico.flick(way)["last_pixel_ms"] for way in ("left", "right")]
    return {"flag, median": median(flags), "flick, median": median(flicks)}


def _pause_and_continue(player: Player) -> Figures:
    player.after_tick()
    pause = player.change_screen(RESET) - 30  # It acts as it is let go.
    player.pico.flick("up", then="rest")
    menu, resumed = player.change_screen(REVEAL), player.change_screen(REVEAL)
    player.pico.run("wait 400")
    return {"pause": pause, "then the menu": menu, "Continue": resumed}


def _tour_of_pages(player: Player) -> list[float]:
    """From Continue: Custom, the scores, the options, the code, Diagnostics and the lessons."""
    times = []
    for rows_down in (5, 1, 1, 1, 1, 1):
        for _ in range(rows_down):
            player.pico.flick("down", then="rest")
        times += [player.change_screen(REVEAL), player.change_screen(FLAG)]
    return times


def _hint(pico: Pico) -> float:
    """From the moment that RESET has been held for long enough, to the console's line."""
    pico.run(f"down {RESET}", f"wait {HOLD_MS}")
    ms = pico.run("wait 40", f"up {RESET}", "until minesweeper: hint 20000")["ms"]
    pico.run("rest 20")
    return float(ms)


def _nearest_covered(player: Player, mine: int) -> tuple[int, int]:
    return player.cells(lambda _, byte: byte & (MINE | REVEALED | FLAGGED) == mine)[0]


def _play(player: Player, hint_every: int) -> list[float]:
    """By proofs and two lucky guesses, until a mine near the end. Returns the hints' times."""
    game, pico = player.game, player.pico
    times: list[float] = []
    for number in itertools.count(1):
        hint = game.hint(player.at)
        if not hint:
            break
        cell, is_last = hint.cell, game.safe_left <= 12
        if is_last or number in _LUCKY_MOVES:
            cell = _nearest_covered(player, MINE if is_last else 0)
        elif not number % hint_every:
            if not times:  # The first request only gets a warning.
                pico.run(f"press {RESET} {HOLD_MS + 40}", UNTIL_IT_RESTS)
            times.append(_hint(pico))
            player.at = cell
        player.go(cell)
        is_flag = game.cell(*cell) & MINE and not is_last
        pico.press(FLAG if is_flag else REVEAL, "rest 20 20000")
        (game.flag if is_flag else game.reveal)(*cell)
    return times


def _review(player: Player) -> tuple[float, float]:
    """From the results' row: until its page is up, and until that has its figures."""
    pico = player.pico
    assert "minesweeper: lost" in pico.lines, "the board has not kept step with its twin"
    pico.run("wait 700", UNTIL_IT_RESTS)
    pico.press(REVEAL, UNTIL_IT_RESTS)
    pico.flick("down", then=UNTIL_IT_RESTS)
    page = pico.press(REVEAL, "wait 0")["ms"] + until_shown(pico, "Step through", "Play on from")
    return page, page + (pico.run(UNTIL_IT_RESTS)["last_pixel_ms"] or 0)


def _long_game(kit: Kit) -> Figures:
    with booted(kit) as pico:
        start_up(pico)
        player = Player(pico)
        player.start()
        player.deal()
        hints = _play(player, _HINT_EVERY)
        page, summary = _review(player)
        pico.press(REVEAL, UNTIL_IT_RESTS)
        steps = [pico.flick("right", then=UNTIL_IT_RESTS)["last_pixel_ms"] for _ in range(20)]
    return {
        "a hint, median": median(hints),
        "a hint, 90th percentile": percentile(hints, 90),
        "a review's page, Expert": page,
        "a review's summary, Expert": summary,
        "a step of a review, median": median(steps),
    }


def _floods_and_restart(kit: Kit) -> Figures:
    with booted(kit) as pico:
        start_up(pico)
        player, floods = Player(pico), []
        player.start()
        player.deal()
        for _ in range(5):
            cell = player.cells(lambda _, byte: not byte & (MINE | REVEALED | COUNT))[0]
            player.go(cell)
            player.after_tick()
            floods.append(player.press(REVEAL, 30)["last_pixel_ms"])
            player.game.reveal(*cell)
        player.go(_nearest_covered(player, MINE))
        pico.press(REVEAL, UNTIL_IT_RESTS)
        pico.run("wait 700")
        return {"flood, median": median(floods), "restart": player.change_screen(RESET)}


def _tap(pico: Pico, x: int, y: int) -> None:
    pico.run(f"touch {(319 - y) * 10} {x * 10}", "wait 90", "lift")


def _by_touch(kit: Kit) -> Figures:
    """The stick makes the moves, which keeps the twin in step wherever the board has scrolled."""
    with booted(kit, _BY_TOUCH) as pico:
        start_up(pico)
        player, times = Player(pico), []
        player.start()
        player.deal()
        for turn in range(9):
            _tap(pico, *_FACE)
            pico.run(UNTIL_IT_RESTS)
            _tap(pico, *eyes.find_text(pico.picture(), "Hint"))
            if not turn:  # The first is asked about, and the question takes no tap at once.
                pico.run("wait 200", UNTIL_IT_RESTS, "wait 700")
                _tap(pico, *eyes.find_text(pico.picture(), "Hint"))
            times.append(pico.run("until minesweeper: hint 20000")["ms"])
            hint = player.game.hint(player.at)
            assert hint
            player.at = hint.cell
            pico.run("wait 400")
            pico.press(FLAG if hint.kind == "mine" else REVEAL, UNTIL_IT_RESTS)
            (player.game.flag if hint.kind == "mine" else player.game.reveal)(*hint.cell)
    return {
        "a hint by touch, from the pause page, median": median(times),
    }


def _tricky(kit: Kit) -> Figures:
    times = []
    with booted(kit, {"LOGIC": "tricky"}) as pico:
        start_up(pico)
        Player(pico).start()
        for _ in range(_DEALS):
            times.append(pico.press(REVEAL, "rest 20 120000")["last_pixel_ms"])
            pico.press(RESET, UNTIL_IT_RESTS)
            pico.flick("up", then="rest")
            pico.flick("up", then="rest")
            pico.press(REVEAL, UNTIL_IT_RESTS)  # Restart, which asks.
            pico.flick("down", then="rest")
            pico.press(REVEAL, UNTIL_IT_RESTS)
    return {"a tricky deal, median": median(times), "a tricky deal, slowest": max(times)}


def _missed_flicks(pico: Pico, back: int, over_ms: int) -> int:
    """Press REVEAL, flick at one of 20 moments, and see whether the picture is any different."""
    pico.press(REVEAL, UNTIL_IT_RESTS)
    unmoved, missed = pico.picture(), 0
    for moment in range(20):
        pico.press(back, UNTIL_IT_RESTS)
        pico.press(REVEAL, f"wait {moment * over_ms // 20}")
        pico.flick("down", then=UNTIL_IT_RESTS)
        missed += pico.picture() == unmoved
    pico.press(back, UNTIL_IT_RESTS)
    return missed


def _flicks(kit: Kit) -> Figures:
    with booted(kit) as pico:
        start_up(pico)
        on_board = _missed_flicks(pico, RESET, 800)
        for _ in range(6):
            pico.flick("down", then="rest")
        on_page = _missed_flicks(pico, FLAG, 300)
    return {
        "flicks lost of 20, as one page follows another": on_page,
        "flicks lost of 20, as a board is painted and its dealer loads": on_board,
    }


def _by_hand(kit: Kit) -> Figures:
    with booted(kit, by_hand=True) as pico:
        player, figures = Player(pico), start_up(pico)
        figures["menu to board"] = player.start()
        player.deal()
        figures |= _pause_and_continue(player)
    return {"as source: " + name: figures[name] for name in figures}


PARTS: list[Callable[[Kit], Figures]] = [
    _tricky,
    _long_game,
    _start,
    _floods_and_restart,
    _by_touch,
    _flicks,
    _by_hand,
]
