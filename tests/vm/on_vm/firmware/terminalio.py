import displayio
import fontio


class _Sheet(displayio.Bitmap):
    """Every character is a chequer."""

    def __getitem__(self, point):
        return displayio._place(point, self.width, self.height) % 2


class _Font:
    bitmap = _Sheet(95 * 6, 12, 2)
    bitmap._origin = "font"

    def get_bounding_box(self):
        return 6, 12

    def get_glyph(self, code):
        return fontio.Glyph(self.bitmap, code - 32, 6, 12, 0, 0, 6, 0) if 32 <= code < 127 else None


FONT = _Font()
