import circuit


class TouchIn:
    def __init__(self, pin):
        circuit.claim(pin)
        self._name = pin.name

    @property
    def value(self):
        return bool(circuit.signals.get(self._name))
