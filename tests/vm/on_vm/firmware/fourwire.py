import circuit


class FourWire:
    def __init__(
        self, spi_bus, *, command, chip_select, reset=None, baudrate=24_000_000, polarity=0, phase=0
    ):
        circuit.within("polarity", polarity, 0, 1)
        circuit.within("phase", phase, 0, 1)
        circuit.claim(command, chip_select, reset)

    def send(self, command, data):
        circuit.within("command", command, 0, 255)
