"""A loss's verdict on a display that shows only a few words at a time."""

from note_rigs import switched_on


def test_an_oled_has_time_for_a_verdicts_last_words(build):
    console = switched_on(build, "128x32")
    console.start("Strip")
    console.lose()
    console.skip(3600)
    verdict = console.screen.note
    unread = set(verdict.split())
    assert len(verdict) > 45
    while console.screen.note == verdict:
        unread = {word for word in unread if not console.shows(word)}
        console.skip(1000)
    assert not unread
