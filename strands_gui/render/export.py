"""An answer as a file: a picture, a drawing, an animation or a list. None carries the original's metadata."""

import csv
import io
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from strands_gui.core.errors import InputError
from strands_gui.core.files import write_bytes
from strands_gui.core.overlay import Overlay
from strands_gui.games.display import Display, Entry
from strands_gui.render.legend import Legend
from strands_gui.render.painter import paint_ground, paint_overlay
from strands_gui.render.palette import STANDARD, Palette
from strands_gui.render.scene import Scene

_ANIMATION_SIDE = 900
_FRAMES_A_WORD, _MOST_FRAMES = 8, 90
_FRAME_MS, _HOLD_MS = 60, 2500


@dataclass(frozen=True)
class Sheet:
    """All that an export shows."""

    scene: Scene
    display: Display
    picked: Collection[Entry] = ()
    palette: Palette = STANDARD

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.display.exported(self.picked)

    @property
    def overlay(self) -> Overlay:
        return self.display.backdrop + tuple(shape for entry in self.entries for shape in entry.shapes)

    @property
    def legend(self) -> Legend:
        return Legend(self.scene, self.display.title, self.display.legend or self.entries)

    @property
    def size(self) -> QSize:
        return self.scene.size + QSize(0, self.legend.height)

    def paint(self, painter: QPainter, with_words: bool = True) -> None:
        paint_ground(painter, self.scene)
        paint_overlay(painter, self.scene, self.overlay if with_words else self.display.backdrop, self.palette)
        self.legend.paint(painter, self.palette)


def export(sheet: Sheet, path: Path) -> None:
    """Write the kind of file that the name's ending asks for."""
    encode = FORMATS.get(path.suffix.lower())
    if encode is None:
        raise InputError(f"Cannot tell what kind of file {path.name} should be. End its name in {', '.join(FORMATS)}.")
    write_bytes(path, encode(sheet))


def to_image(sheet: Sheet, with_words: bool = True) -> QImage:
    image = QImage(sheet.size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        sheet.paint(painter, with_words)
    return image


def to_text(display: Display) -> str:
    lines = [f"{entry.text}\t{entry.detail}".rstrip() for entry in display.entries]
    return "\n".join(filter(None, [display.title, display.headline, *lines])) + "\n"


def _to_pillow(image: QImage) -> Image.Image:
    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes("RGB", (rgb.width(), rgb.height()), bytes(rgb.constBits()), "raw", "RGB", rgb.bytesPerLine())


def _encoded(image: Image.Image, kind: str, **settings: object) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, kind, **settings)
    return buffer.getvalue()


def _png(sheet: Sheet) -> bytes:
    return _encoded(_to_pillow(to_image(sheet)), "PNG", compress_level=3)


def _jpeg(sheet: Sheet) -> bytes:
    return _encoded(_to_pillow(to_image(sheet)), "JPEG", quality=92, subsampling=0)


def _svg(sheet: Sheet) -> bytes:
    buffer, drawing = QBuffer(), QSvgGenerator()
    drawing.setOutputDevice(buffer)
    drawing.setSize(sheet.size)
    drawing.setResolution(96)
    drawing.setViewBox(QRect(0, 0, sheet.size.width(), sheet.size.height()))
    drawing.setTitle("Word-game answer")
    drawing.setDescription("Made with Strands GUI")
    with QPainter(drawing) as painter:
        sheet.paint(painter)
    return bytes(buffer.data().data())


def _gif(sheet: Sheet) -> bytes:
    """The words are drawn one after another, each onto the frame that the last one left."""
    scale = min(_ANIMATION_SIDE / max(sheet.size.width(), sheet.size.height()), 1)

    def small(image: QImage) -> QImage:
        mode = Qt.TransformationMode.SmoothTransformation
        return image.scaled(sheet.size * scale, Qt.AspectRatioMode.IgnoreAspectRatio, mode)

    colours = _to_pillow(small(to_image(sheet))).quantize(255)
    words = [entry for entry in sheet.entries if entry.shapes][:_MOST_FRAMES]
    steps = min(_FRAMES_A_WORD, _MOST_FRAMES // max(len(words), 1))
    frames = [small(to_image(sheet, with_words=False))]
    for entry in words:
        done = frames[-1]
        for step in range(1, steps + 1):
            frames.append(done.copy())
            with QPainter(frames[-1]) as painter:
                painter.scale(scale, scale)
                paint_overlay(painter, sheet.scene, entry.shapes, sheet.palette, step / steps)
    first, *rest = (_to_pillow(frame).quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    return _encoded(
        first,
        "GIF",
        save_all=True,
        append_images=rest,
        loop=0,
        duration=[_FRAME_MS] * len(rest) + [_HOLD_MS] if rest else _HOLD_MS,
    )


def _csv(sheet: Sheet) -> bytes:
    def as_text(value: str) -> str:
        return f"'{value}" if value.startswith(("=", "+", "-", "@")) else value  # or a spreadsheet would run it

    buffer = io.StringIO()
    table = csv.writer(buffer)
    table.writerow(["word", "length", "score", "detail", "cells", "puzzle"])
    for entry in sheet.display.entries:
        word, detail = (entry.text, entry.detail) if entry.word else ("", f"{entry.text} {entry.detail}".strip())
        cells = " ".join(f"r{r + 1}c{c + 1}" for r, c in entry.cells)
        table.writerow([word, len(entry.word) or "", entry.score, as_text(detail), cells, as_text(sheet.display.title)])
    return buffer.getvalue().encode("utf-8-sig")


FORMATS: dict[str, Callable[[Sheet], bytes]] = {
    ".png": _png,
    ".jpg": _jpeg,
    ".jpeg": _jpeg,
    ".svg": _svg,
    ".gif": _gif,
    ".txt": lambda sheet: to_text(sheet.display).encode(),
    ".csv": _csv,
}
