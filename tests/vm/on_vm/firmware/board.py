import busdisplay
import circuit
import microcontroller

board_id = circuit.model["id"]
globals().update({name: microcontroller.Pin(name) for name in circuit.model["pins"]})
if circuit.model["screen"]:
    DISPLAY = busdisplay.BusDisplay(None, b"", backlight_pin=True, **circuit.model["screen"])
