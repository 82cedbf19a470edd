"""Draw the sample screenshot, a puzzle of our own in the game's manner."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

THEME, WORDS = "Look up!", 8
ROWS = "CTALOE/OEXART/MIYHGE/NEGNTM/CELUES/LSABKY/LIPTNM/PANEOO"
HERE = Path(__file__).parent
WIDTH, HEIGHT, PITCH = 900, 1560, 130


def font(style: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(HERE.parent / "fonts" / f"LibreFranklin-{style}.ttf", size)


def main() -> None:
    image = Image.new("RGB", (WIDTH, HEIGHT), "white")
    draw, middle = ImageDraw.Draw(image), WIDTH / 2
    draw.rounded_rectangle((110, 80, WIDTH - 110, 240), 18, outline="#CFCFCF", width=2)
    draw.rounded_rectangle((110, 80, WIDTH - 110, 132), 18, "#AEDFEE", corners=(True, True, False, False))
    draw.text((middle, 107), "TODAY’S THEME", "black", font("Bold", 27), "mm")
    draw.text((middle, 185), THEME, "black", font("Bold", 48), "mm")
    for r, row in enumerate(ROWS.split("/")):
        for c, letter in enumerate(row):
            draw.text((middle + (c - 2.5) * PITCH, 390 + r * PITCH * 0.97), letter, "black", font("Medium", 58), "mm")
    draw.text((middle, 1450), f"0 of {WORDS} theme words found.", "black", font("Regular", 38), "mm")
    image.quantize(64).save(HERE / "strands.png", optimize=True)


if __name__ == "__main__":
    main()
