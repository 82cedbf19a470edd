"""The one picture loader: any common format in, upright opaque sRGB out."""

import io
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, check_file_size, read_bytes
from strands_gui.core.picture import Picture

MAX_PIXELS = 120_000_000
MAX_BYTES = 200 * MEGABYTE
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")  # Pillow loads all its plugins on getting past the first four
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError)

Image.MAX_IMAGE_PIXELS = None  # MAX_PIXELS takes its place, with a message of our own


def load_picture(path: Path) -> Picture:
    check_header(path)
    return decode_picture(read_bytes(path, MAX_BYTES), path.name)


def check_header(path: Path) -> None:
    """Refuse a file that is too large without reading it."""
    length, size = 0, (0, 0)
    with suppress(*_DAMAGE):  # loading reports it
        if (length := path.stat().st_size) <= MAX_BYTES:
            with path.open("rb") as file, _opened(file, path.name) as header:
                size = header.size
    check_file_size(path, length, MAX_BYTES)
    check_size(*size, path.name)


def encode_picture(picture: Picture) -> bytes:
    """The picture as a file: the one it came from, or else a PNG."""
    if picture.encoded is not None:
        return picture.encoded
    buffer = io.BytesIO()
    Image.fromarray(picture.pixels).save(buffer, "PNG", compress_level=1)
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
    from pi_heif import register_heif_opener

    register_heif_opener()
    return Image.open(file, formats=["HEIF"])


def decode_picture(data: bytes, name: str) -> Picture:
    try:
        with _opened(io.BytesIO(data), name) as image:
            check_size(*image.size, name)
            ImageOps.exif_transpose(image, in_place=True)
            return Picture(np.asarray(_opaque_srgb(image)), data)
    except InputError:
        raise
    except UnidentifiedImageError as error:
        raise InputError(f"{name} is cut off or not a picture. Use a whole PNG, JPEG, WebP or HEIC.") from error
    except _DAMAGE as error:
        raise InputError(f"{name} is damaged or cut off. Save or send the picture again.") from error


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
            if "sRGB" not in ImageCms.getProfileDescription(source):
                image = (
                    ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode="RGB") or image
                )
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
