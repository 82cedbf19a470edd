import io
import struct
import subprocess
import sys
import zlib

import numpy as np
import pillow_heif
import pytest
from PIL import AvifImagePlugin, Image, ImageCms, ImageOps

from strands_gui.core.errors import InputError
from strands_gui.vision.loading import MAX_BYTES, decode_picture, load_picture
from tests.support.sample import PICTURE, encoded

GOLD = (248, 205, 5)


def card():
    """White, with a gold patch at the top left."""
    image = Image.new("RGB", (64, 48), "white")
    image.paste(GOLD, (0, 0, 32, 16))
    return image


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return encoded(card().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=95)


def with_odd_tags():
    """The unit of resolution is a number, and some programs write it as text."""
    tags = struct.pack("<HHHIHH", 2, 0x0112, 3, 1, 6, 0) + struct.pack("<HHI4sI", 0x0128, 2, 2, b"2", 0)
    exif = b"Exif\0\0II*\0\x08\0\0\0" + tags
    return encoded(card().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=95)


def transparent():
    image = Image.new("RGBA", (64, 48), (0, 0, 0, 0))
    image.paste((*GOLD, 255), (0, 0, 32, 40))
    return encoded(image)


def display_p3_profile():
    """The sRGB profile with Display P3's primaries written over its own. Like Android's, its name says sRGB."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.292, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, values in primaries.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(value * 65536) for value in values))
    return bytes(profile)


def in_display_p3():
    image = card()
    image.paste((241, 207, 70), (0, 0, 32, 16))
    return encoded(image, icc_profile=display_p3_profile())


FORMS = {
    "turned": turned,
    "odd-tags": with_odd_tags,
    "broken-exif": lambda: encoded(card(), exif=b"Exif\0\0junk"),
    "transparent": transparent,
    "display-p3": in_display_p3,
    "cmyk": lambda: encoded(card().convert("CMYK"), "JPEG", quality=95),
    "palette": lambda: encoded(card().quantize(4)),
    "webp": lambda: encoded(card(), "WEBP", lossless=True),
    "animated": lambda: encoded(card(), "GIF", save_all=True, append_images=[Image.new("RGB", (64, 48))]),
    "broken-profile": lambda: encoded(card(), icc_profile=b"junk" * 50),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_pixels(form):
    pixels = decode_picture(FORMS[form](), "picture").pixels
    assert pixels.shape == (48, 64, 3)
    assert np.abs(pixels[[4, 44], [4, 60]].astype(int) - [GOLD, (255, 255, 255)]).max() <= 12


def test_sixteen_bit_grey_keeps_its_shades():
    data = encoded(Image.fromarray(np.full((8, 8), 100 * 257, np.uint16)))
    assert (decode_picture(data, "picture").pixels == 100).all()


def test_heic_as_a_phone_saves_it():
    buffer = io.BytesIO()
    pillow_heif.from_pillow(card()).save(buffer, quality=95)
    assert np.abs(decode_picture(buffer.getvalue(), "IMG.HEIC").pixels[4, 4].astype(int) - GOLD).max() <= 12


@pytest.mark.skipif(not AvifImagePlugin.SUPPORTED, reason="this build of Pillow has no AVIF")
@pytest.mark.parametrize("brand", [b"avif", b"mif1"])
def test_avif_under_its_own_brand_or_the_one_it_shares_with_heic(brand):
    data = encoded(card(), "AVIF", quality=95)
    pixels = decode_picture(data[:8] + brand + data[12:], "shot.avif").pixels
    assert np.abs(pixels[4, 4].astype(int) - GOLD).max() <= 12


def test_avif_without_a_decoder_is_explained(monkeypatch):
    monkeypatch.setattr(AvifImagePlugin, "SUPPORTED", False)
    with pytest.raises(InputError, match="Save it as PNG"):
        decode_picture(b"\0\0\0\x14ftypavif\0\0\0\0mif1", "shot.avif")


def test_a_png_loads_no_other_decoder():
    script = "import sys, pathlib, strands_gui.vision.loading as l; l.load_picture(pathlib.Path(sys.argv[1]))"
    command = [sys.executable, "-c", script + "; print(*sys.modules)", PICTURE]
    loaded = set(subprocess.run(command, check=True, capture_output=True, text=True).stdout.split())
    assert "PIL.PngImagePlugin" in loaded and not loaded & {"pillow_heif", "PIL.AvifImagePlugin", "PIL.WebPImagePlugin"}


def test_too_many_pixels_are_refused_from_the_header_alone(tmp_path):
    data = bytearray(encoded(card()))
    struct.pack_into(">II", data, 16, 20_000, 20_000)
    struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    (tmp_path / "vast.png").write_bytes(data)
    with pytest.raises(InputError, match="400 megapixels and the limit is 120"):
        load_picture(tmp_path / "vast.png")


def test_too_many_bytes_are_refused(tmp_path):
    with (tmp_path / "heavy.png").open("wb") as file:
        file.write(encoded(card()))
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit of 200 MB"):
        load_picture(tmp_path / "heavy.png")


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_set_upright_as_pillow_would(kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = encoded(card(), kind, exif=exif)
    assert np.array_equal(decode_picture(data, "picture").pixels, ImageOps.exif_transpose(Image.open(io.BytesIO(data))))
