from circuit import within
from layer import Layer


class Rectangle(Layer):
    def __init__(self, *, pixel_shader, width, height, x=0, y=0, color_index=0):
        super().__init__(x, y)
        self.pixel_shader, self.color_index = pixel_shader, color_index
        self.width = within("width", width, 1, 32767)
        self.height = within("height", height, 1, 32767)

    @property
    def location(self):
        return self.x, self.y

    @location.setter
    def location(self, location):
        self.x, self.y = location

    def _describe(self, layers, x, y, scale):
        layers.append(
            {
                "kind": "rectangle",
                "at": [x + self.x * scale, y + self.y * scale],
                "size": [self.width, self.height],
                "color": self.pixel_shader[self.color_index],
            }
        )
