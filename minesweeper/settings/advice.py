"""Words for a bad or a misplaced setting. Only loaded when there is one."""

from __future__ import annotations

from micropython import const

from minesweeper.rig.keys import OPTIONS, PINS, RANGES, SWITCHES
from minesweeper.settings.entries import PREFIX

_SHOWN = const(24)  # Characters of a bad value.
_LONGEST_NAME = const(40)


def all_keys() -> list[str]:
    """Every setting's name, without the prefix."""
    return sorted(list(PINS) + list(SWITCHES) + list(RANGES) + list(OPTIONS))


def _distance(one: str, other: str) -> int:
    """How many insertions, deletions and changes turn one into the other."""
    row = list(range(len(other) + 1))
    for i, a in enumerate(one):
        diagonal, row[0] = row[0], i + 1
        for j, b in enumerate(other):
            diagonal, row[j + 1] = row[j + 1], min(row[j] + 1, row[j + 1] + 1, diagonal + (a != b))
    return row[-1]


def _nearest(key: str) -> str:
    def unlikeness(real: str) -> int:
        same_words = sorted(real.split("_")) == sorted(key.split("_")) or real == key + "_PIN"
        return 0 if same_words else _distance(key, real)

    return PREFIX + min(all_keys(), key=unlikeness)


def _allowed(key: str) -> str:
    if key in RANGES:
        return f"a whole number from {RANGES[key][0]} to {RANGES[key][1]}"
    if key in OPTIONS:
        return "one of " + ", ".join(str(option) for option in sorted(OPTIONS[key]))  # type: ignore[type-var]
    return 'a pin name such as "GP10", or "none"' if key.endswith("_PIN") else "1 or 0"


def advise(name: str, key: str, text: str | None) -> list[str]:
    """The line that names the fault and its cure; none if the key is another program's."""
    name, key = name[:_LONGEST_NAME], key[:_LONGEST_NAME]
    if not name.startswith(PREFIX):
        word, _, key = name.replace("MINE_", "MINE").partition("_")
        if _distance(word, PREFIX[:-1]) > 2:
            return []
    elif key in all_keys():
        if text is None:
            return [f"{name} has no = sign; write {name} = followed by {_allowed(key)}"]
        return [f'{name} cannot be "{text[:_SHOWN]}"; use {_allowed(key)}']
    return [f"{name} is not a setting; did you mean {_nearest(key)}?"]


def stray_keys(text: str) -> list[str]:
    """The game's keys that stand inside a longer name, or after another program's value."""
    words = "".join(c if c.isalpha() or c == "_" else " " for c in text.upper()).split()
    names = [word[word.find(PREFIX) :] for word in words if PREFIX in word]
    return [name for name in names if name[len(PREFIX) :] in all_keys()]
