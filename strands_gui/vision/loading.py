"""The one picture loader: any common format in, upright opaque sRGB out."""

import io
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, check_file_size, read_bytes
from strands_gui.core.picture import Pages, Picture

MAX_PIXELS = 120_000_000
MAX_PAGES = 30
MAX_BYTES = 200 * MEGABYTE
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")  # Pillow loads all its plugins on getting past the first four
_PROBE = np.array([[(200, 60, 60), (60, 200, 60), (60, 60, 200), (90, 90, 90)]], np.uint8)
_EXACT_FORMATS = ("PNG", "GIF", "BMP", "TIFF")
_MOST_EXACT_PIXELS = 50_000_000  # a PNG of more could pass MAX_BYTES, and then not open again
_LONGEST_JPEG_SIDE = 65_500
_Turn = Image.Transpose
_UPRIGHTING = {  # by EXIF orientation
    2: _Turn.FLIP_LEFT_RIGHT,
    3: _Turn.ROTATE_180,
    4: _Turn.FLIP_TOP_BOTTOM,
    5: _Turn.TRANSPOSE,
    6: _Turn.ROTATE_270,
    7: _Turn.TRANSVERSE,
    8: _Turn.ROTATE_90,
}

Image.MAX_IMAGE_PIXELS = None  # MAX_PIXELS takes its place, with a message of our own


def load_picture(path: Path) -> Picture:
    check_header(path)
    return decode_picture(read_bytes(path, MAX_BYTES), path.name)


def check_header(path: Path) -> None:
    """Refuse a file that is too large without reading it."""
    length, size = 0, (0, 0)
    with suppress(Exception):  # loading reports it
        if (length := path.stat().st_size) <= MAX_BYTES:
            with path.open("rb") as file, _opened(file, path.name) as header:
                size = header.size
    check_file_size(path, length, MAX_BYTES)
    check_size(*size, path.name)


def encode_picture(picture: Picture) -> bytes:
    """The pixels as a file that holds nothing else."""
    image, buffer = Image.fromarray(picture.pixels), io.BytesIO()
    if (picture.lossy or image.width * image.height > _MOST_EXACT_PIXELS) and max(image.size) <= _LONGEST_JPEG_SIDE:
        image.save(buffer, "JPEG", quality=95)
    else:
        image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def _opened(file: BinaryIO, name: str) -> Image.Image:
    """HEIC and AVIF share a container, whose first box lists what it holds. Their decoders load only when needed."""
    head = file.read(256)
    if head[4:8] != b"ftyp":
        return Image.open(file, formats=_FORMATS)
    brands = head[8 : int.from_bytes(head[:4])]
    if b"avif" in brands or b"avis" in brands:
        from PIL import AvifImagePlugin

        if not AvifImagePlugin.SUPPORTED:
            raise InputError(f"{name} is AVIF, which Pillow cannot read on this system. Save it as PNG or JPEG.")
        return Image.open(file, formats=["AVIF"])
    from pillow_heif import register_heif_opener

    register_heif_opener()
    return Image.open(file, formats=["HEIF"])


def decode_picture(data: bytes, name: str, page: int = 0) -> Picture:
    if data.startswith(b"%PDF-"):
        from strands_gui.vision.pdf import pdf_page

        picture, count = pdf_page(data, name, page)
    else:
        picture, count = _image_page(data, name, page)
    if count > MAX_PAGES:
        raise InputError(
            f"{name} has more than {MAX_PAGES} pages. Save the pages that you want as a file of their own."
        )
    return replace(picture, pages=Pages(data, name, count, page)) if count > 1 else picture


def _frames_of_pages(image: Image.Image) -> list[int]:
    """A TIFF's, without those that are small copies of another."""
    frames = [0]
    with suppress(EOFError):
        for frame in range(1, 2 * MAX_PAGES + 2):
            image.seek(frame)
            frames += [] if int(image.getexif().get(ExifTags.Base.NewSubfileType, 0)) & 1 else [frame]
    return frames


def _image_page(data: bytes, name: str, page: int) -> tuple[Picture, int]:
    try:
        with _opened(io.BytesIO(data), name) as image:
            frames = _frames_of_pages(image) if image.format == "TIFF" else [image.tell()]
            image.seek(frames[page])
            check_size(*image.size, name)
            image.load()
            turn, lossy, srgb = _uprighting(image), image.format not in _EXACT_FORMATS, _opaque_srgb(image)
            if turn is not None:
                srgb = srgb.transpose(turn)
                image.close()  # which frees a whole copy of a large photo
            return Picture(np.asarray(srgb), lossy=lossy), len(frames)
    except (InputError, MemoryError):
        raise
    except UnidentifiedImageError as error:
        raise InputError(f"{name} is cut off or not a picture. Use a whole PNG, JPEG, WebP or HEIC.") from error
    except Exception as error:  # a decoder may raise anything on a bad file
        raise InputError(f"{name} is damaged or cut off. Save or send the picture again.") from error


def _uprighting(image: Image.Image) -> Image.Transpose | None:
    """Pillow's `exif_transpose` writes the EXIF out again, which fails on tags that other programs get wrong."""
    with suppress(Exception):  # bad metadata is no reason to refuse good pixels
        return _UPRIGHTING.get(int(image.getexif().get(ExifTags.Base.Orientation, 1)))
    return None


def check_size(width: int, height: int, name: str) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(
            f"{name} has {width * height / 1e6:.0f} megapixels and the limit is {MAX_PIXELS // 10**6}. "
            "Crop it or make it smaller."
        )


def _opaque_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = _on_plain_ground(image.convert("RGBA"))
    if profile:
        from PIL import ImageCms

        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            change = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), image.mode, "RGB")
            probe = Image.fromarray(_PROBE).convert(image.mode)  # a profile's name may say sRGB of its curve alone
            if np.abs(np.asarray(change.apply(probe), int) - _PROBE).max() > 2:
                image = change.apply(image)
        except (ImageCms.PyCMSError, OSError):
            pass  # a broken profile shifts the colours a little, which is no reason to refuse the picture
    return image if image.mode == "RGB" else image.convert("RGB")


def _on_plain_ground(image: Image.Image) -> Image.Image:
    """Lay the picture on white, or on black when all that it holds is light lettering."""
    sample = np.asarray(image.resize((128, 128), Image.Resampling.NEAREST))
    ink = sample[sample[..., 3] > 127][:, :3]
    light_lettering = 0 < len(ink) < 128 * 128 / 3 and ink.mean() > 160
    ground = Image.new("RGB", image.size, "#121212" if light_lettering else "white")
    ground.paste(image, mask=image)
    return ground
