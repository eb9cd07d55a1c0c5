"""Words for a bad or a misplaced setting. Only loaded when there is one."""

from __future__ import annotations

from micropython import const

from minesweeper.settings.entries import PREFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.settings.kinds import Kind

_SHOWN = const(24)  # Characters of a bad value.
_LONGEST_NAME = const(40)


def _distance(one: str, other: str) -> int:
    """How many insertions, deletions and changes turn one into the other."""
    row = list(range(len(other) + 1))
    for i, a in enumerate(one):
        diagonal, row[0] = row[0], i + 1
        for j, b in enumerate(other):
            diagonal, row[j + 1] = row[j + 1], min(row[j] + 1, row[j + 1] + 1, diagonal + (a != b))
    return row[-1]


def _nearest(keys: dict[str, Kind], key: str) -> str:
    def unlikeness(real: str) -> int:
        same_words = sorted(real.split("_")) == sorted(key.split("_")) or real == key + "_PIN"
        return 0 if same_words else _distance(key, real)

    return PREFIX + min(sorted(keys), key=unlikeness)


def _marked(text: str) -> str:
    """With a question mark for each letter beyond ASCII, which may look just like the right one."""
    return "".join(character if character <= "~" else "?" for character in text)


def advise(keys: dict[str, Kind], name: str, key: str, text: str | None) -> list[str]:
    """The line that names the fault and its cure; none if the key is another program's."""
    name, key = _marked(name[:_LONGEST_NAME]), key[:_LONGEST_NAME]
    if not name.startswith(PREFIX):
        word, _, key = name.replace("MINE_", "MINE").partition("_")
        if _distance(word, PREFIX[:-1]) > 2:
            return []
    elif key.startswith("WINDOW_") and "WINDOW_UP_KEY" not in keys:
        return []  # Only a computer knows these, and it may share its file with a board.
    elif key in keys:
        if text is None:
            return [f"{name} has no = sign; write {name} = followed by {keys[key].allowed()}"]
        return [f'{name} cannot be "{_marked(text[:_SHOWN])}"; use {keys[key].allowed()}']
    return [f"{name} is not a setting; did you mean {_nearest(keys, key)}?"]


def stray_keys(keys: dict[str, Kind], text: str) -> list[str]:
    """The game's keys that stand inside a longer name, or after another program's value."""
    words = "".join(c if c.isalpha() or c == "_" else " " for c in text.upper()).split()
    names = [word[word.find(PREFIX) :] for word in words if PREFIX in word]
    return [name for name in names if name[len(PREFIX) :] in keys]
