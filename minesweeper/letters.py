"""The letters beyond ASCII that the game knows. Only loaded for a text that has one."""

from __future__ import annotations

# A first code point, and the ASCII spelling of each character from there on. A dot is a gap.
_SPELLINGS = (
    (0xA1, "! c L . Y | S . (c) a << . . (R) . o . 2 3 ' u . - . 1 o >> . . . ?"),
    (0xC0, "A A A A A A AE C E E E E I I I I D N O O O O O x O U U U U Y Th ss"),
    (0xE0, "a a a a a a ae c e e e e i i i i d n o o o o o / o u u u u y th y"),
    (0x100, "A a A a A a C c C c C c C c D d D d E e E e E e E e E e G g G g"),
    (0x120, "G g G g H h H h I i I i I i I i I i IJ ij J j K k k L l L l L l L"),
    (0x140, "l L l N n N n N n n N n O o O o O o OE oe R r R r R r S s S s S s"),
    (0x160, "S s T t T t T t U u U u U u U u U u U u W w Y y Y Z z Z z Z z s"),
    (0x218, "S s T t"),
    (0x386, "A . E I I . O . Y O i A V G D E Z I Th I K L M N X O P R . S T Y F Ch Ps O I Y"),
    (0x3AC, "a e i i y a v g d e z i th i k l m n x o p r s s t y f ch ps o i y o y o"),
    (0x401, "E Dj G Ye Dz I Yi J Lj Nj C K I U Dz"),
    (0x410, "A B V G D E Zh Z I Y K L M N O P R S T U F Kh Ts Ch Sh Shch ' Y ' E Yu Ya"),
    (0x430, "a b v g d e zh z i y k l m n o p r s t u f kh ts ch sh shch ' y ' e yu ya"),
    (0x451, "e dj g ye dz i yi j lj nj c k i u dz"),
    (0x2010, "- - - - - - . . ' ' , ' \" \" \""),
)


def spelling(character: str) -> str | None:
    """The character in ASCII, or None if it is unknown or is a control code."""
    point = ord(character)
    if 32 <= point < 127:
        return character
    if point == 0xA0:  # French keeps a colon on its line with this space.
        return " "
    if 0x300 <= point < 0x370:  # An accent that follows its letter, as macOS may store it.
        return ""
    for first, line in _SPELLINGS:
        if first <= point <= first + line.count(" "):
            word = line.split()[point - first]
            return None if word == "." else word
    return None


def spelled(text: str) -> str:
    """`text` in ASCII. One question mark stands for a whole run of unknown characters."""
    result, last = "", ""
    for character in text:
        word = spelling(character)
        result += word if word is not None else "?" if last != "?" else ""
        last = "?" if word is None else ""
    return result
