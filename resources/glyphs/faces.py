"""The typefaces that the glyph model learns from. README.md says where to get them."""

import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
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
    *(f"{name}-latin-400-normal.woff" for name in [
        "abril-fatface", "acme", "audiowide", "bangers", "boogaloo", "bowlby-one", "bungee", "changa-one", "chango",
        "chelsea-market", "do-hyeon", "dynapuff", "galindo", "gochi-hand", "jockey-one", "kavoon", "lemon",
        "londrina-solid", "margarine", "mclaren", "passion-one", "permanent-marker", "press-start-2p", "ranchers",
        "russo-one", "short-stack", "sigmar-one", "silkscreen", "skranji", "slackey", "spicy-rice", "squada-one",
        "ultra"]),
    *(f"{name}-latin-700-normal.woff" for name in ["orbitron", "quantico", "teko"]),
    "Roboto-Thin.ttf",
]  # fmt: skip
# Their small letters are capitals too.
_CAPITALS_ONLY = ("luckiest-guy-", "bangers-", "bungee-", "permanent-marker-", "sigmar-one-", "silkscreen-")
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


def can_print(face: Path, letter: str) -> bool:
    is_small = letter.islower() and letter != "ß"
    return _file_with(face, letter) is not None and not (is_small and face.name.startswith(_CAPITALS_ONLY))


@functools.cache
def _file_with(face: Path, letter: str) -> Path | None:
    """Fontsource keeps the letters of Polish in a second file."""
    files = (face, face.with_name(face.name.replace("-latin-", "-latin-ext-")))
    return next((file for file in files if file.exists() and ord(letter) in _characters(file)), None)


@functools.cache
def _characters(file: Path) -> frozenset[int]:
    return frozenset(TTFont(file).getBestCmap())


@functools.cache
def _font(face: Path, file: Path, model: str, height: float) -> ImageFont.FreeTypeFont:
    """One of the face's files, at the size at which the letter `model` has this height."""
    _, top, _, bottom = ImageFont.truetype(face, 200).getbbox(model)
    return ImageFont.truetype(file, 200 * height / (bottom - top), layout_engine=ImageFont.Layout.BASIC)


@functools.lru_cache(maxsize=80_000)
def mask_of(text: str, face: Path, among_capitals: bool = False) -> np.ndarray:
    """The text's ink, cut to its width. Its middle is that of a capital or, if all is small letters, of an x."""
    model, height = ("x", _SMALL_HEIGHT) if text.islower() and not among_capitals else ("H", CAP)
    font = _font(face, _file_with(face, text[0]) or face, model, height)
    image = Image.new("L", (round(font.getlength(text)) + CAP, 2 * CAP))
    ImageDraw.Draw(image).text((CAP // 2, CAP + height / 2), text, 255, font, anchor="ls")
    left, _, right, _ = image.getbbox()
    return np.array(image)[:, max(left - 3, 0) : right + 3]
