"""A page of a PDF as a picture, with its own text."""

import threading
from collections.abc import Iterator

import numpy as np
import pypdfium2 as pdfium

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Character, Picture

_LONGER_SIDE = 2400  # pixels: about 200 to the inch on a sheet of paper
_MOST_CHARACTERS = 20_000  # a page with more is no puzzle
_LOCK = threading.Lock()  # PDFium may be called from only one thread at a time


def pdf_page(data: bytes, name: str, number: int) -> tuple[Picture, int]:
    """The page, counting from 0, and the number of pages."""
    try:
        with _LOCK, pdfium.PdfDocument(data) as document:
            document.init_forms()
            page = document[number]
            bitmap = page.render(_LONGER_SIDE / max(page.get_size()), rev_byteorder=True, maybe_alpha=False)
            pixels = np.array(bitmap.to_numpy()[..., :3])
            return Picture(pixels, text=tuple(_characters(page, bitmap))), len(document)
    except pdfium.PdfiumError as error:
        if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
            raise InputError(f"{name} needs a password. Save a copy without one, or take a screenshot.") from error
        raise InputError(f"{name} is damaged or cut off. Save or send the PDF again.") from error


def _characters(page: pdfium.PdfPage, bitmap: pdfium.PdfBitmap) -> Iterator[Character]:
    """But for unseen ones, which a scanner's own reading has left behind the picture."""
    text, to_pixels = page.get_textpage(), bitmap.get_posconv(page).to_bitmap
    for index in range(min(text.count_chars(), _MOST_CHARACTERS)):
        character = chr(min(pdfium.raw.FPDFText_GetUnicode(text, index), 0xFFFF))
        mode = pdfium.raw.FPDFTextObj_GetTextRenderMode(pdfium.raw.FPDFText_GetTextObject(text, index))
        if character.strip() and character.isprintable() and mode != pdfium.raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            left, bottom, right, top = text.get_charbox(index)
            xs, ys = map(sorted, zip(to_pixels(left, top), to_pixels(right, bottom), strict=True))
            yield Character(character, xs[0], ys[0], xs[1], ys[1])
