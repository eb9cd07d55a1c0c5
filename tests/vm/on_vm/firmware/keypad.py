import circuit
import clock


class Event:
    def __init__(self):
        self.key_number, self.pressed, self.timestamp = 0, True, 0


class EventQueue:
    def __init__(self, most):
        self._most = most
        self._events = []
        self.overflowed = False

    def __len__(self):
        return len(self._events)

    def clear(self):
        self._events, self.overflowed = [], False

    def get_into(self, event):
        if not self._events:
            return False
        event.key_number, event.pressed, event.timestamp = self._events.pop(0)
        return True

    def _put(self, key, pressed):
        if len(self._events) < self._most:
            self._events.append((key, pressed, clock.ticks()))
        else:
            self.overflowed = True


class _Scanner:
    def __init__(self, names, interval=0.02, max_events=64, debounce_threshold=1):
        self.events = EventQueue(max_events)
        self._names = names
        self._down = [False] * len(names)
        clock.scanners.append(self._scan)

    def _scan(self):
        for key, name in enumerate(self._names):
            if bool(circuit.signals.get(name)) != self._down[key]:
                self._down[key] = not self._down[key]
                self.events._put(key, self._down[key])


class Keys(_Scanner):
    def __init__(self, pins, *, value_when_pressed, pull=True, **timing):
        circuit.claim(*pins)
        super().__init__([pin.name for pin in pins], **timing)


class ShiftRegisterKeys(_Scanner):
    def __init__(self, *, clock, data, latch, key_count, value_when_pressed, **timing):
        circuit.claim(clock, data, latch)
        super().__init__([f"key {key}" for key in range(key_count)], **timing)
