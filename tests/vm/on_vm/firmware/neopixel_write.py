import circuit


def neopixel_write(output, colors):
    circuit.outputs["neopixels"] = list(colors)
