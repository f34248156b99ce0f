#!/usr/bin/env python3
"""Cuts the fonts in assets/fonts/ from their full versions.

Run it after adding a digit font or changing what cards can write. It needs npm, and
`pip install fonttools==4.69.1 brotli`.
"""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

ASSETS = Path(__file__).resolve().parent.parent / "assets"
OUTPUT = ASSETS / "fonts"
VERSIONS = {
    "inter": "0.4.3",
    "noto-serif": "0.4.2",
    "nunito": "0.4.2",
    "playpen-sans": "0.4.1",
    "noto-sans-jp": "0.4.3",
    "noto-sans-kr": "0.4.3",
    "noto-sans-sc": "0.4.3",
}
# In the order of their numbers in links: package, the clues' weight, the entries' weight.
DIGIT_FONTS = {
    "sans": ("inter", "600SemiBold", "400Regular"),
    "serif": ("noto-serif", "700Bold", "400Regular"),
    "rounded": ("nunito", "800ExtraBold", "500Medium"),
    "hand": ("playpen-sans", "600SemiBold", "400Regular"),
}
DIGITS = "123456789"
# Every font's digits are scaled to this share of the font size.
DIGIT_HEIGHT = 0.74


def load(downloads: Path, package: str, weight: str, text: str) -> TTFont:
    """The font with only the glyphs of `text`. Its licence is copied to the output."""
    folder = downloads / package
    if not folder.exists():
        folder.mkdir()
        name = f"@expo-google-fonts/{package}@{VERSIONS[package]}"
        subprocess.run(["npm", "pack", "--silent", name], cwd=folder, check=True)
        with tarfile.open(next(folder.glob("*.tgz"))) as archive:
            archive.extractall(folder, filter="data")
        shutil.copyfile(folder / "package/LICENSE_FONT", OUTPUT / f"OFL-{package}.txt")
    font = TTFont(next(folder.glob(f"package/{weight}/*.ttf")), recalcTimestamp=False)
    # The names kept are the copyright, the family and the licence.
    names = [0, 1, 2, 6, 14, 16, 17]
    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=names)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    return font


def bounds(font: TTFont, character: str) -> tuple[float, float, float, float]:
    glyphs = font.getGlyphSet()
    pen = BoundsPen(glyphs)
    glyphs[font.getBestCmap()[ord(character)]].draw(pen)
    return pen.bounds


def centre_digits(font: TTFont) -> float:
    """Sets the metrics so that a digit stands in the middle of its line; returns that middle."""
    _, bottom, _, top = bounds(font, "8")
    size = font["head"].unitsPerEm = round((top - bottom) / DIGIT_HEIGHT)
    middle = (top + bottom) / 2
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = round(middle + size / 2)
    hhea.descent = os2.sTypoDescender = round(middle - size / 2)
    os2.usWinDescent = -hhea.descent
    hhea.lineGap = os2.sTypoLineGap = 0
    return middle


def strip_for_web(font: TTFont) -> None:
    """A digit stands alone in its cell, so it needs no kerning. Every first view holds two of these."""
    for table in ["GDEF", "GPOS", "GSUB", "STAT", "vhea", "vmtx"]:
        if table in font:
            del font[table]
    font["name"].names = [it for it in font["name"].names if it.nameID <= 14]
    font.flavor = "woff2"


def outline(font: TTFont, digit: str, middle: float) -> str:
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(digit)]]
    scale = 1000 / font["head"].unitsPerEm
    pen = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
    glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, -glyph.width / 2 * scale, middle * scale)))
    return pen.getCommands()


def between(*ranges: tuple[int, int]) -> str:
    return "".join(chr(code) for first, last in ranges for code in range(first, last + 1))


def encoded(encoding: str, first: int, last: int) -> str:
    """The ideographs with these codes in a national standard, which lists the common ones."""
    pairs = (code.to_bytes(2, "big").decode(encoding, "ignore") for code in range(first, last + 1))
    return "".join(text for text in pairs if len(text) == 1 and "\u3400" <= text <= "\ufaff")


def text_fonts() -> dict[str, tuple[str, str, str]]:
    """Each typeface for a card's text: its package, its weight and its characters.

    None has a tick, which would let a title pass for the verdict.
    """
    letters = between((0x20, 0x7E), (0xA0, 0x2FF), (0x370, 0x52F), (0x1E00, 0x1FFF))
    signs = between((0x2010, 0x205E), (0x20A0, 0x20BF), (0x2190, 0x2195)) + "№™−∞≈≠≤≥★☆♥"
    wide_signs = between((0x3001, 0x3020), (0xFF01, 0xFF5E)) + "・○●◎◇◆□■△▲▽▼♪"
    kana = between((0x3041, 0x3096), (0x309B, 0x30FF))
    kanji = encoded("cp932", 0x889F, 0xEAA4) + encoded("cp932", 0xFA5C, 0xFC4B)
    hangul = between((0x3131, 0x3163), (0xAC00, 0xD7A3))
    hanzi = encoded("gb2312", 0xB0A1, 0xF7FE) + encoded("big5", 0xA440, 0xC67E)
    return {
        "latin": ("inter", "600SemiBold", letters + signs),
        "ja": ("noto-sans-jp", "700Bold", wide_signs + kana + kanji),
        "ko": ("noto-sans-kr", "700Bold", wide_signs + hangul),
        "zh": ("noto-sans-sc", "700Bold", wide_signs + hanzi),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        outlines = []
        for name, (package, *weights) in DIGIT_FONTS.items():
            for kind, weight in zip(["clue", "entry"], weights):
                font = load(Path(scratch), package, weight, DIGITS)
                middle = centre_digits(font)
                outlines += [outline(font, digit, middle) + "\n" for digit in DIGITS]
                strip_for_web(font)
                font.save(OUTPUT / f"{name}-{kind}.woff2")
        (OUTPUT / "digit-outlines.txt").write_text("".join(outlines))
        for name, (package, weight, text) in text_fonts().items():
            load(Path(scratch), package, weight, text).save(OUTPUT / f"text-{name}.ttf")


if __name__ == "__main__":
    main()
