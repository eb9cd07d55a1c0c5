import circuit

_BOOT_MOUSE = bytes.fromhex("09021900010100a032" + "090400000103010200" + "0705810304000a")


class USBError(OSError):
    pass


class USBTimeoutError(USBError):
    pass


class Device:
    def ctrl_transfer(self, request_type, request, value, index, buffer):
        for place in range(len(buffer)):
            buffer[place] = _BOOT_MOUSE[place]

    def is_kernel_driver_active(self, interface):
        return False

    def set_configuration(self):
        pass

    def read(self, endpoint, buffer, timeout=None):
        report, circuit.signals["mouse"] = circuit.signals["mouse"], None
        if not report:
            raise USBTimeoutError
        for place, value in enumerate(report):
            buffer[place] = value
        return len(report)


def find(find_all):
    return [Device()] if "mouse" in circuit.signals else []
