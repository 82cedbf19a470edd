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
    "texgyrecursor-regular.otf", "texgyretermes-*", "texgyrepagella-*", "texgyrebonum-*", "DejaVuSerif.ttf",
    "DejaVuSansMono-Bold.ttf", "Roboto-Light.ttf", "ComicNeue-Regular.otf",
    *(f"{name}-latin-[47]00-normal.woff" for name in [
        "bitter", "comfortaa", "dosis", "eb-garamond", "exo-2", "fira-sans", "gelasio", "ibm-plex-mono", "inconsolata",
        "jetbrains-mono", "josefin-sans", "lexend", "libre-baskerville", "lora", "m-plus-rounded-1c", "merriweather",
        "playfair-display", "pt-serif", "raleway", "rokkitt", "source-code-pro", "source-sans-3", "space-mono",
        "ubuntu", "zilla-slab"]),
    *(f"{name}-latin-400-normal.woff" for name in [
        "alfa-slab-one", "anton", "bubblegum-sans", "chewy", "coiny", "itim", "patrick-hand", "patua-one", "righteous",
        "rowdies", "sniglet"]),
]  # fmt: skip
CAPITALS_ONLY = "luckiest-guy-*"  # its small letters are capitals too
_SMALL_HEIGHT = CAP / 1.15  # of an x among small letters, so that an o is nearly an O and a b still fits the window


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
def _font(path: Path, model: str, height: float) -> ImageFont.FreeTypeFont:
    """The font at the size at which the letter `model` has this height."""
    _, top, _, bottom = ImageFont.truetype(path, 200).getbbox(model)
    return ImageFont.truetype(path, 200 * height / (bottom - top), layout_engine=ImageFont.Layout.BASIC)


@functools.lru_cache(maxsize=40_000)
def mask_of(text: str, path: Path) -> np.ndarray:
    """The text's ink, cut to its width. Its middle is that of a capital or, if all is small letters, of an x."""
    model, height = ("x", _SMALL_HEIGHT) if text.islower() else ("H", CAP)
    font = _font(path, model, height)
    image = Image.new("L", (round(font.getlength(text)) + CAP, 2 * CAP))
    ImageDraw.Draw(image).text((CAP // 2, CAP + height / 2), text, 255, font, anchor="ls")
    left, _, right, _ = image.getbbox()
    return np.array(image)[:, max(left - 3, 0) : right + 3]
