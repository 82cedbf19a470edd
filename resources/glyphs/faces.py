"""The typefaces that the glyph model learns from. README.md says where to get them."""

import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

CAP = 40  # a capital's height in a mask, in pixels

# File name patterns. Dice and word games mostly use the first kind, so it is drawn most often.
GROTESQUES = [
    "texgyreheros-*", "LiberationSans-*", "Inter-[RMSB]*", "Roboto-[RMB]*", "libre-franklin-latin-[4-7]00-normal.woff",
]  # fmt: skip
OTHERS = [
    "texgyreadventor-*", "texgyreheroscn-*", "texgyreschola-*", "texgyrecursor-bold.otf", "LiberationSerif-*",
    "LiberationMono-*", "DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf", "DejaVuSerif-Bold.ttf",
    "RobotoCondensed-[RB]*", "RobotoSlab-[RB]*", "OpenSans-[LRSBE]*", "Lato-[RB]*", "Cabin-[RB]*", "ClearSans-[RB]*",
    "ComicNeue-Bold.otf", "Quicksand-[MB]*", "LeagueSpartan-[MB]*", "Manrope-[RB]*", "Karla-[RB]*", "Carlito-*",
    "Courier Prime.otf", "Courier Prime Bold.otf", "libre-franklin-latin-[38]00-normal.woff",
    *(f"{name}-latin-[47]00-normal.woff" for name in ["arvo", "barlow", "fredoka", "oswald", "signika", "work-sans"]),
    *(f"{name}-latin-[468]00-normal.woff" for name in ["baloo-2", "grandstander", "jost", "montserrat", "nunito",
                                                       "poppins", "rubik"]),
    *(f"{name}-latin-400-normal.woff" for name in ["archivo-black", "bree-serif", "carter-one", "lilita-one",
                                                   "paytone-one", "special-elite", "titan-one", "varela-round",
                                                   "luckiest-guy"]),
]  # fmt: skip


@dataclass(frozen=True)
class Faces:
    grotesques: list[Path]
    others: list[Path]

    @classmethod
    def found_in(cls, folders: list[Path]) -> "Faces":
        files = sorted({path.name: path for folder in folders for path in folder.rglob("*.*")}.items())
        upright = [path for name, path in files if "italic" not in name.lower()]
        missing = [pattern for pattern in GROTESQUES + OTHERS if not any(path.match(pattern) for path in upright)]
        if missing:
            raise SystemExit(f"No font matches {', '.join(missing)}. Install the packages named in README.md.")
        return cls(*([path for path in upright if any(map(path.match, kind))] for kind in (GROTESQUES, OTHERS)))


@functools.cache
def _font(path: Path) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(path, 200).getbbox("H")
    return ImageFont.truetype(path, 200 * CAP / (bottom - top), layout_engine=ImageFont.Layout.BASIC)


@functools.lru_cache(maxsize=20_000)
def mask_of(text: str, path: Path) -> np.ndarray:
    """The text's ink, cut to its width; the middle of a capital is the middle of the mask."""
    font = _font(path)
    image = Image.new("L", (round(font.getlength(text)) + CAP, 2 * CAP))
    ImageDraw.Draw(image).text((CAP // 2, CAP * 1.5), text, 255, font, anchor="ls")
    left, _, right, _ = image.getbbox()
    return np.array(image)[:, max(left - 3, 0) : right + 3]
