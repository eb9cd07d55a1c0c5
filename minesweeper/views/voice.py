"""A prompter that speaks from numbered files on a DFPlayer's card."""

from __future__ import annotations

from micropython import const

from minesweeper import events
from minesweeper.clock import since
from minesweeper.levels import CUSTOM, FIRST_ADDED
from minesweeper.scene import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.dfplayer import Player
    from minesweeper.interfaces import Event, Scene, Settings

# A cue and its words. The first is track 1. Cards depend on the order, so only ever append.
PHRASES = (
    ("won", "You win!"),
    ("lost", "Boom. Game over."),
    ("new best", "New best!"),
    ("10 left", "Ten mines left."),
    ("5 left", "Five mines left."),
    ("1 left", "One mine left."),
    ("Beginner", "Beginner."),
    ("Intermediate", "Intermediate."),
    ("Expert", "Expert."),
    ("Custom", "Custom board."),
    ("Pocket", "Pocket board."),
    ("Strip", "Strip board."),
    ("Square", "Square board."),
    ("Dense", "Dense board."),
    ("Standard", "Standard board."),
)
_EVENT_TRACKS: dict[Event, int] = {events.WON: 1, events.LOST: 2, events.NEW_BEST: 3}
_MINES_LEFT_TRACKS = {10: 4, 5: 5, 1: 6}
_FIRST_LEVEL_TRACK = const(7)
_USUAL_VOLUME = const(20)
_START_UP_MS = const(3000)
_PHRASE_MS = const(1400)
_BETWEEN_COMMANDS_MS = const(200)


class VoiceView:
    """Says one thing at a time, and drops what has gone stale."""

    def __init__(self, player: Player, settings: Settings) -> None:
        self._player = player
        volume = settings.get("VOICE_VOLUME")
        self._volume: int | None = _USUAL_VOLUME if volume is None else volume
        self._waiting: list[int] = []
        self._spoke_at: int | None = None
        self._wait_ms = _START_UP_MS
        self._fewest_left = 0

    def update(self, scene: Scene, now: int) -> bool:
        """Note this pass's cues, and speak when the player is free."""
        screen = scene.screen
        if scene.events and isinstance(screen, Board) and not scene.option("MUTE"):
            for event in scene.events:
                self._hear(event, screen)
        if self._spoke_at is None:
            self._spoke_at = now
        if since(self._spoke_at, now) < self._wait_ms:
            return False
        self._wait_ms = (
            -60_000
        )  # Milliseconds after which any cue is over, even if the clock has wrapped.
        # A frame may hold some chips up for 10 ms, so never in the pass that draws a move.
        if self._waiting and not scene.events:
            self._spoke_at = now
            if self._volume is None:
                self._player.play(self._waiting.pop(0))
                self._wait_ms = _PHRASE_MS
            else:
                self._player.set_volume(self._volume)
                self._volume, self._wait_ms = None, _BETWEEN_COMMANDS_MS
        return False

    def close(self) -> None:
        """A phrase ends by itself."""

    def _hear(self, event: Event, board: Board) -> None:
        track = _EVENT_TRACKS.get(event)
        if event == events.START:
            level = board.level if board.level < FIRST_ADDED else CUSTOM  # No card has the others.
            track, self._fewest_left = _FIRST_LEVEL_TRACK + level, board.mines_left
        elif event == events.FLAG and board.mines_left < self._fewest_left:
            track, self._fewest_left = _MINES_LEFT_TRACKS.get(board.mines_left), board.mines_left
        if track:
            self._waiting = (self._waiting if event == events.NEW_BEST else []) + [track]
