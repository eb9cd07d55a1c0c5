"""What displayio's and vectorio's layers share."""

from circuit import within


class Layer:
    unpainted = False  # Whether any layer has changed since the last refresh.

    def __init__(self, x, y):
        self.x, self.y = x, y
        self.hidden = False
        self._in_group = False

    @property
    def x(self):
        return self._x

    @x.setter
    def x(self, x):
        self._x = within("x", x, -32768, 32767)
        Layer.unpainted = True

    @property
    def y(self):
        return self._y

    @y.setter
    def y(self, y):
        self._y = within("y", y, -32768, 32767)
        Layer.unpainted = True

    @property
    def hidden(self):
        return self._hidden

    @hidden.setter
    def hidden(self, hidden):
        self._hidden = bool(hidden)
        Layer.unpainted = True

    def _enter(self):
        if self._in_group:
            raise ValueError("Layer already in a group")
        self._in_group = Layer.unpainted = True

    def _leave(self):
        self._in_group = False
        if self:  # An empty group leaves nothing to paint over.
            Layer.unpainted = True
