import circuit


class Direction:
    INPUT, OUTPUT = "input", "output"


class Pull:
    UP, DOWN = "up", "down"


class DigitalInOut:
    def __init__(self, pin):
        circuit.claim(pin)
        self._pin = pin
        self._value = False
        self.direction = Direction.INPUT

    def switch_to_output(self, value=False):
        self.direction = Direction.OUTPUT
        self.value = value

    @property
    def value(self):
        return self._value

    @value.setter
    def value(self, value):
        if self.direction != Direction.OUTPUT:
            raise AttributeError("Cannot set value when direction is input.")
        self._value = circuit.outputs[self._pin.name] = bool(value)

    def deinit(self):
        circuit.release(self._pin)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.deinit()
