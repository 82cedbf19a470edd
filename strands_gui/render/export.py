"""Artwork as a file: a picture, a drawing, pages, an animation or a list. None carries the original's metadata."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PIL.PngImagePlugin import PngInfo
from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRect, QSize, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from strands_gui.core.errors import InputError
from strands_gui.core.files import write_bytes
from strands_gui.games.display import Display
from strands_gui.render.animation import to_gif
from strands_gui.render.blocks import Figure, shifted
from strands_gui.render.paper import Pack, Printable
from strands_gui.render.raster import encoded, painted, to_pillow
from strands_gui.render.sheet import Sheet
from strands_gui.render.subject import Artwork
from strands_gui.storage.naming import CSV_COLUMNS, EXPORT_MARK
from strands_gui.storage.spreadsheets import as_text, csv_bytes

_TITLE = "Word game"
_PREVIEW = QSize(1600, 1600)
PAPER_MARGIN = 24  # points


def export(artwork: Artwork, path: Path) -> None:
    """Write the kind of file that the name's ending asks for."""
    suffix = path.suffix.lower()
    if suffix in _PICTURES:
        write_bytes(path, _PICTURES[suffix](artwork))
    elif suffix not in _ANSWERS:
        endings = ", ".join(_PICTURES | _ANSWERS)
        raise InputError(
            f"Cannot tell what kind of file {path.name} should be. End its name in {endings}, .html or .strands."
        )
    elif isinstance(artwork, Sheet):
        write_bytes(path, _ANSWERS[suffix](artwork))
    else:
        raise InputError(f"A {suffix} file shows the answer alone. Choose another style, or {', '.join(_PICTURES)}.")


def to_image(artwork: Artwork) -> QImage:
    figure = _in_one_piece(artwork)
    return painted(figure.size, figure.paint)


def previews(artwork: Artwork) -> list[QImage]:
    """The first page and the last, no larger than a screen needs."""
    keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    pages = _pages(artwork)
    images = (painted(page.size, page.paint) for page in (*pages[:1], *pages[1:][-1:]))
    return [image.scaled(image.size().boundedTo(_PREVIEW), keep, smooth) for image in images]


def to_text(display: Display) -> str:
    lines = [f"{entry.text}\t{entry.detail}".rstrip() for entry in display.entries]
    return "\n".join(filter(None, [display.title, display.headline, *lines])) + "\n"


def _in_one_piece(artwork: Artwork) -> Sheet | Figure:
    if isinstance(artwork, Pack):
        raise InputError("A pack has several pages. Save it as a PDF.")
    return artwork.on_one_page if isinstance(artwork, Printable) else artwork


def _pages(artwork: Artwork) -> Sequence[Sheet | Figure]:
    return artwork.pages if isinstance(artwork, Printable | Pack) else [artwork]


def to_png(artwork: Artwork) -> bytes:
    notes = PngInfo()
    notes.add_text("Comment", EXPORT_MARK)
    return encoded(to_pillow(to_image(artwork)), "PNG", compress_level=3, pnginfo=notes)


def _jpeg(artwork: Artwork) -> bytes:
    return encoded(to_pillow(to_image(artwork)), "JPEG", quality=92, subsampling=0, comment=EXPORT_MARK)


def _svg(artwork: Artwork) -> bytes:
    figure, buffer, drawing = _in_one_piece(artwork), QBuffer(), QSvgGenerator()
    drawing.setOutputDevice(buffer)
    drawing.setSize(figure.size)
    drawing.setResolution(96)
    drawing.setViewBox(QRect(0, 0, figure.size.width(), figure.size.height()))
    drawing.setTitle(_TITLE)
    drawing.setDescription(EXPORT_MARK)
    with QPainter(drawing) as painter:
        figure.paint(painter)
    return bytes(buffer.data().data())


def _pdf(artwork: Artwork) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    document = QPdfWriter(buffer)
    document.setTitle(_TITLE)
    document.setCreator(EXPORT_MARK)
    document.setResolution(300)
    document.setPageSize(usual_paper())
    document.setPageMargins(QMarginsF(*[PAPER_MARGIN] * 4), QPageLayout.Unit.Point)
    paint_pages(document, _pages(artwork))
    return bytes(buffer.data().data())


def usual_paper() -> QPageSize:
    uses_letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    return QPageSize(QPageSize.PageSizeId.Letter if uses_letter else QPageSize.PageSizeId.A4)


def paint_pages(paper: QPagedPaintDevice, pages: Sequence[Sheet | Figure]) -> None:
    """On a PDF or a printer, each as large as fits."""
    with QPainter(paper) as painter:
        if not painter.isActive():
            raise InputError("The printer did not take the pages. Check it, or save a PDF and print that.")
        for number, page in enumerate(pages):
            if number:
                paper.newPage()
            scale = min(paper.width() / page.size.width(), paper.height() / page.size.height())
            with shifted(painter, (paper.width() - scale * page.size.width()) / 2, 0):
                painter.scale(scale, scale)
                page.paint(painter)


def _csv(sheet: Sheet) -> bytes:
    rows = []
    for entry in sheet.display.entries:
        word, detail = (entry.text, entry.detail) if entry.word else ("", f"{entry.text} {entry.detail}".strip())
        cells = " ".join(f"r{r + 1}c{c + 1}" for r, c in entry.cells)
        rows.append([word, len(entry.word) or "", entry.score, as_text(detail), cells, as_text(sheet.display.title)])
    return csv_bytes(CSV_COLUMNS, rows)


_PICTURES: dict[str, Callable[[Artwork], bytes]] = {
    ".png": to_png,
    ".jpg": _jpeg,
    ".jpeg": _jpeg,
    ".svg": _svg,
    ".pdf": _pdf,
}
_ANSWERS: dict[str, Callable[[Sheet], bytes]] = {
    ".gif": to_gif,
    ".txt": lambda sheet: f"{to_text(sheet.display)}\n# {EXPORT_MARK}\n".encode(),
    ".csv": _csv,
}
