"""A seeded soak of every rig. SOAK_ACTIONS sets the count for a long run."""

import os
import random

import pytest
import rigs
from streaming import Streaming

from minesweeper import actions
from minesweeper.clock import TICKS_MASK
from minesweeper.game.cells import FLAGGED, MINE, REVEALED
from minesweeper.screens.game.play import Play

ACTIONS = int(os.environ.get("SOAK_ACTIONS", 1500))


def random_action(rng, screen):
    """Mostly sensible in a game, so that some are won."""
    if (
        isinstance(screen, Play)
        and screen.game.laid
        and screen.game.safe_left
        and rng.random() < 0.6
    ):
        safe = [index for index, cell in enumerate(screen.cells) if not cell & (MINE | REVEALED)]
        cell = rng.choice(safe)
        move = actions.FLAG if screen.cells[cell] & FLAGGED else actions.REVEAL
        return [actions.POINT | cell << actions.PAYLOAD_SHIFT, move]
    kind = rng.choice(
        (*range(actions.UP, actions.BACK + 1), actions.REVEAL, actions.DOWN, actions.DOWN)
    )
    payload = {actions.POINT: rng.randrange(14), actions.TYPE: rng.choice(b"1aZ\x08")}.get(kind, 0)
    return [kind | payload << actions.PAYLOAD_SHIFT]


@pytest.mark.parametrize(
    "rig", [Streaming, rigs.Handheld, rigs.Oled, rigs.Matrix, rigs.Terminal, rigs.PyPortal]
)
def test_random_actions_raise_nothing(build, no_pixels, rig):
    extras = {"SPECTATOR": 1, "PIEZO_PIN": "GP1", "VOICE_PIN": "GP0", "PROGRESS": "neopixel"}
    console = build(rig, **extras if rig is Streaming else {}).boot()
    rng, seen, done, wraps = random.Random(7), set(), 0, 0
    with console.powered():
        while done < ACTIONS:
            for _ in range(rng.choice((1, 1, 6))):
                for action in random_action(rng, console.app.navigator.screen):
                    console.app.queue.put(action)
                    done += 1
                console.app.navigator.deliver(console.circuit.now())
                seen.add(type(console.app.navigator.screen).__name__)
            before = console.circuit.now()
            leap = rng.random() < 0.01
            console.circuit.skip(TICKS_MASK // 3 if leap else rng.choice((1, 40, 700)))
            wraps += console.circuit.now() < before
            for _ in range(rng.choice((1, 2, 30))):
                if not console.app.step():
                    break
            console.observe()
            console.output.truncate(console.output.seek(0))
            console.circuit.tones.clear()
    print(rig.__name__, done, "actions,", wraps, "wraps,", *sorted(seen))
    assert wraps and {"Menu", "Play", "Pause", "Asleep"} <= seen
