"""The piezo's pin and the DFPlayer's wire."""

from minesweeper.views.piezo import TUNES
from minesweeper.views.voice import PHRASES


def pitches(console):
    heard, console.circuit.tones = console.circuit.tones, []
    return [hertz for _, hertz in heard if hertz]


def test_the_piezo_has_a_cue_for_each_event_and_falls_silent(build):
    console = build(PIEZO_PIN="GP0").boot()
    console.wait(100)
    assert pitches(console) == [hertz for hertz, _ in TUNES["ready"]]
    console.start()
    console.flag(*console.covered(mine=True)[-1])
    assert pitches(console) == [hertz for hertz, _ in TUNES["reveal"] + TUNES["flag"]]
    console.reveal(*console.covered(mine=True)[1])
    console.wait(700)
    assert pitches(console) == [hertz for hertz, _ in TUNES["lost"]]
    console.press("reset", "reveal")
    console.win()
    assert pitches(console)[-4:] == [hertz for hertz, _ in TUNES["won"]]
    assert not console.circuit.pins["GP0"].level


def test_mute_silences_both(build):
    console = build(PIEZO_PIN="GP1", VOICE_PIN="GP0").boot()
    console.choose("Options", "Mute")
    console.press("flag")
    pitches(console)
    console.start()
    console.lose()
    console.wait(5000)
    assert not pitches(console) and not console.circuit.uarts["GP0"].drain()


def test_the_voice_waits_for_its_module_and_sends_good_frames(build):
    console = build(VOICE_PIN="GP0", VOICE_VOLUME=25).boot()
    uart = console.circuit.uarts["GP0"]
    console.start("Intermediate")
    assert uart.baudrate == 9600 and not uart.drain()
    console.wait(3500)
    assert uart.drain().hex(" ") == "7e ff 06 06 00 00 19 fe dc ef 7e ff 06 12 00 00 08 fe e1 ef"
    for _ in range(30):
        console.flag(
            *next(c for c in console.covered(True) if not console.screen.game.cell(*c) & 32)
        )
    console.win()
    console.wait(3000)
    said = [PHRASES[track - 1][1] for track in uart.drain()[6::10]]
    assert said == ["Ten mines left.", "You win!", "New best!"]


def test_the_voice_calls_an_added_level_a_custom_board(build):
    console = build(VOICE_PIN="GP0", LEVELS="Evil 12x9/13").boot()
    console.start("Evil")
    console.wait(3500)
    assert PHRASES[console.circuit.uarts["GP0"].drain()[16] - 1][1] == "Custom board."
