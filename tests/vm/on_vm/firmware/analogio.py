import circuit


class AnalogIn:
    def __init__(self, pin):
        if pin.name.startswith("GP") and pin.name not in ("GP26", "GP27", "GP28"):
            raise ValueError("Invalid pin")
        circuit.claim(pin)
        self._pin = pin

    @property
    def value(self):
        return circuit.signals[self._pin.name]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        circuit.release(self._pin)
