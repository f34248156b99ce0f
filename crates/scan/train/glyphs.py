"""Digits and letters as masks, from the openly licensed fonts in fonts.tsv."""

import csv
import re
import subprocess
import tarfile
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

DIGITS = "123456789"
# What programs write for a blank.
BLANKS = "0?"
# Those that no font draws like a digit.
LETTERS = "ACDEFHKMNPRUVWXYacdefhkmnruvwxy+=#"
# The height of an 8, in pixels.
HEIGHT = 64
FACE = re.compile(r"-latin-([3-8]00-normal|[47]00-italic)\.woff$")


class Face:
    """One weight and slant of a family."""

    def __init__(self, file: bytes, is_italic: bool) -> None:
        self.is_italic = is_italic
        _, top, _, bottom = ImageFont.truetype(BytesIO(file), 100).getbbox("8")
        font = ImageFont.truetype(BytesIO(file), 100 * HEIGHT / (bottom - top))
        self.masks = {character: draw(font, character) for character in DIGITS + BLANKS + LETTERS}

    def mask(self, text: str) -> np.ndarray:
        """From 0 to 1, with an 8's middle at half its height."""
        return np.hstack([self.masks[character] for character in text]).astype(np.float32) / 255


def draw(font: ImageFont.FreeTypeFont, character: str) -> np.ndarray:
    left, _, right, _ = font.getbbox(character)
    _, top, _, bottom = font.getbbox("8")
    image = Image.new("L", (int(right - left) + 4, 2 * HEIGHT))
    ImageDraw.Draw(image).text((2 - left, HEIGHT - (top + bottom) / 2), character, 255, font)
    return np.asarray(image)


def families(downloads: Path) -> list[list[Face]]:
    """Each family's faces. npm fetches what `downloads` lacks."""
    with Path(__file__).with_name("fonts.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    return [faces(downloads, row["family"], row["version"]) for row in rows]


def faces(downloads: Path, family: str, version: str) -> list[Face]:
    package = downloads / f"fontsource-{family}-{version}.tgz"
    if not package.exists():
        command = ["npm", "pack", "--silent", f"@fontsource/{family}@{version}"]
        subprocess.run(command, cwd=downloads, check=True)
    with tarfile.open(package) as archive:
        files = {
            member.name: file.read()
            for member in archive
            if FACE.search(member.name) and (file := archive.extractfile(member))
        }
    return [Face(files[name], "italic" in name) for name in sorted(files)]
