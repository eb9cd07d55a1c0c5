"""Plays on a panel, and notes any text that is cut, lacks a letter or is not translated."""

import re
from functools import cache

import eyes
from take_pictures import Studio

from minesweeper import actions
from minesweeper.host import languages
from minesweeper.scene import KEYS, Board
from minesweeper.views.panel import note
from minesweeper.views.panel.look import Look

_WORD = re.compile(r"[^\W\d_]{2,}")
_CODE_OR_SHORT_LEVEL = re.compile(r"[0-9A-Z]*(-[0-9A-Z]+)+\b|\w{5}\. \d+:")
_NAMES = {"reveal", "flag", "reset", "minesweeper"}
_has_letter = cache(eyes.has_letter)


@cache
def _vocabulary(code):
    texts = (text for forms in languages.catalog_of(code).forms.values() for text in forms)
    return _NAMES | set(_WORD.findall(" ".join(texts).lower()))


def untranslated(text, code):
    """Whether the text has a word that none of a language's translations has."""
    words = _WORD.findall(_CODE_OR_SHORT_LEVEL.sub("", text).lower())
    return code != "en" and bool(set(words) - _vocabulary(code))


class Proofreader:
    """`faults` has what was wrong, and `seen` the classes of the screens that were read."""

    def __init__(self, folder, code, rig, monkeypatch):
        self.faults, self.seen = set(), set()
        self._folder, self._code, self._rig = folder, code, rig
        self._on_notes = set()
        lettering, pieces = Look.lettering, note.pieces

        def checked_lettering(look, text, ink, x, y):
            if lacking := [
                each for each in text if each not in " \xa0_,." and not _has_letter(each)
            ]:
                self.faults.add(f"no letter for {lacking}: {text}")
            return lettering(look, text, ink, x, y)

        def noted_pieces(look, area, lines, keys):
            self._on_notes.update(word.rstrip(".") for word in " ".join(lines + keys).split(" "))
            return pieces(look, area, lines, keys)

        monkeypatch.setattr(Look, "lettering", checked_lettering)
        monkeypatch.setattr(note, "pieces", noted_pieces)
        languages.speak(code)

    def start(self, **settings):
        self.studio = Studio(self._folder, RIG=self._rig, **settings)
        self.context = self.studio.app.context
        self.read()
        self.studio.past_splash()
        return self.read()

    @property
    def screen(self):
        return self.studio.app.screen

    def press(self, *presses):
        for action in presses:
            self.studio.press(action)
            self.read()
        return self

    def at(self, cell, action):
        self.studio.press(actions.POINT | cell << actions.PAYLOAD_SHIFT)
        return self.press(action)

    def choose(self, *labels):
        for label in labels:
            self.studio.choose(label)
            self.read()
        return self

    def visit(self, opener):
        """Open a screen over this one, read it, and close it."""
        self.context.navigator.open(opener)
        self.read()
        self.context.navigator.back()
        self.studio.wait(0)

    def read(self):
        self.studio.wait(0)
        self.seen.add(type(self.screen))
        if isinstance(self.screen, Board):
            self._read_board(self.screen)
        elif self.screen.target:
            self._check_words(self.screen.title, *(label for label, _ in self.screen.rows))
        elif self.screen.fill is None:
            self._read_page(self.screen)
        return self

    @property
    def _layer(self):
        return self.studio.app.views[0].layer

    def _check_words(self, *texts):
        self.faults.update("not translated: " + t for t in texts if untranslated(t, self._code))

    def _read_page(self, page):
        """Each screenful, and each row that a selection would explain."""
        selected = page.selected
        for stop in page.stops or [selected]:
            if page.stops:
                page.handle(actions.POINT, stop)
            self.studio.wait(0)
            layer = self._layer
            drawn = {text for *_, text in layer._drawn}
            rows = range(layer.first, min(len(page.rows), layer.first + layer.layout.lines))
            texts = [text for row in rows if page.kinds.get(row) != KEYS for text in page.rows[row]]
            if not drawn & {page.note, page.caption}:
                texts.append(page.title)
            if layer.layout.footer and page.footer and page.note not in drawn:
                spaced = {" ".join(text.split()) for text in drawn}
                texts += [page.footer] * (" ".join(page.footer.split()) not in spaced)
            self.faults.update(f"cut: {text}" for text in texts if text and text not in drawn)
            self._check_words(*() if page.private else texts, page.title, page.footer)
        if page.stops:
            page.handle(actions.POINT, selected)

    def _read_board(self, board):
        """A long note turns its own pages, and no word may be lost or broken on the way."""
        text = f"{board.note} {board.keys}" if board.note else ""
        self._check_words(text)
        if board.risks is not None or not text:
            return
        shown = self._layer.note
        while shown._rest or shown._late_keys:
            shown._turn(shown._shown_at)
            self.studio.wait(0)
        if {word.rstrip(".") for word in text.split(" ")} - self._on_notes - {""}:
            self.faults.add("cut: " + text)
