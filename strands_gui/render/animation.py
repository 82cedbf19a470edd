"""An answer as a GIF that gives its words away one at a time."""

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from strands_gui.render.raster import encoded, painted, to_pillow
from strands_gui.render.sheet import Sheet
from strands_gui.storage.naming import EXPORT_MARK

_LONGEST_SIDE = 900
_FRAMES_A_WORD, _MOST_FRAMES = 8, 90
_OPENING_MS, _FRAME_MS, _HOLD_MS = 900, 60, 2500


def to_gif(sheet: Sheet) -> bytes:
    frames = _frames(sheet)
    colours = to_pillow(frames[-1]).quantize(255)
    first, *rest = (to_pillow(frame).quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    durations = [_OPENING_MS, *[_FRAME_MS] * (len(frames) - 2), _HOLD_MS]
    return encoded(first, "GIF", save_all=True, append_images=rest, loop=0, duration=durations, comment=EXPORT_MARK)


def _frames(sheet: Sheet) -> list[QImage]:
    """Each word is drawn onto the frame that the last one left."""
    scale = min(_LONGEST_SIDE / max(sheet.size.width(), sheet.size.height()), 1)

    def small(image: QImage) -> QImage:
        return image.scaled(sheet.size * scale, mode=Qt.TransformationMode.SmoothTransformation)

    words = [entry for entry in sheet.entries if entry.shapes][:_MOST_FRAMES]
    steps = min(_FRAMES_A_WORD, _MOST_FRAMES // max(len(words), 1))
    frames = [small(painted(sheet.size, sheet.paint_opening))]
    for entry in words:
        done = frames[-1]
        for step in range(1, steps + 1):
            frames.append(done.copy())
            with QPainter(frames[-1]) as painter:
                painter.scale(scale, scale)
                sheet.paint_word(painter, entry, step / steps)
    return [*frames, small(painted(sheet.size, sheet.paint))]
