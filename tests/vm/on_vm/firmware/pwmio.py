import circuit


class PWMOut:
    def __init__(self, pin, *, duty_cycle=0, frequency=500, variable_frequency=False):
        circuit.claim(pin)
        self._name = pin.name
        self._variable = variable_frequency
        self._frequency = frequency
        self.duty_cycle = duty_cycle

    @property
    def frequency(self):
        return self._frequency

    @frequency.setter
    def frequency(self, hertz):
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._frequency = circuit.within("frequency", hertz, 1, 62_500_000)

    @property
    def duty_cycle(self):
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, share):
        self._duty_cycle = circuit.within("duty_cycle", share, 0, 0xFFFF)
        if share:
            circuit.outputs[self._name] = self._frequency
