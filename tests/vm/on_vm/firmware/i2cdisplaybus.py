import chips


class I2CDisplayBus:
    def __init__(self, i2c_bus, *, device_address):
        if not chips.answers(device_address):
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
