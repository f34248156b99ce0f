"""Draws grids as newspapers and apps do. Their digits are random, and make no puzzle."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from glyphs import BLANKS, HEIGHT, LETTERS, Face

CELL = 48
MARGIN = CELL // 2
SIZE = 9 * CELL + 2 * MARGIN
# Labels 1 to 9 are the digits. OTHER is any other writing, a digit on its side included.
BLANK, OTHER = 0, 10
# Upside down, the rest look like digits.
TELLS_UP = "23457"


@dataclass
class Sheet:
    """Brightness from 0 to 1, and a label for each cell."""

    pixels: np.ndarray
    labels: list[int]
    # As a share of a cell.
    digit_height: float


class Printer:
    """One sheet's style, and the sheet so far."""

    def __init__(self, random: Random, families: list[list[Face]], is_screen: bool) -> None:
        self.random, self.families, self.is_screen = random, families, is_screen
        self.is_dark = is_screen and random.random() < 0.4
        self.paper = random.uniform(0, 0.3) if self.is_dark else random.uniform(0.75, 1)
        self.ink = random.uniform(0.6, 1) if self.is_dark else random.uniform(0, 0.4)
        self.height = random.triangular(0.34, 0.86, 0.54)
        self.offset = np.array([random.gauss(0, 0.03), random.gauss(0, 0.045)])
        self.pixels = np.full((SIZE, SIZE), self.paper, np.float32)

    def sheet(self) -> Sheet:
        random = self.random
        self.shade()
        if not self.is_screen and random.random() < 0.4:
            self.show_through()
        self.rule()
        discs = random.choice([0, 0, 0, 0.05, 0.5]) if self.is_screen else 0
        marks = random.choice([0, 0.5, 0.9]) if self.is_screen else random.choice([0, 0, 0, 0.3])
        labels = [
            self.fill(MARGIN + CELL * (np.array([column, row]) + 0.5), discs, marks)
            for row in range(9)
            for column in range(9)
        ]
        if not self.is_screen:
            self.soil()
        return Sheet(self.pixels, labels, self.height)

    def tone(self, strength: float) -> float:
        return self.paper + strength * (self.ink - self.paper)

    def face(self) -> Face:
        faces = self.random.choice(self.families)
        return self.random.choices(faces, [0.2 if face.is_italic else 1 for face in faces])[0]

    def shade(self) -> None:
        """Tinted boxes, and highlighted or blacked-out cells."""
        random = self.random
        boxes = random.uniform(0.03, 0.3) if random.random() < 0.25 else 0
        share = random.choice([0, 0, 0.05, 0.3])
        for row, column in np.ndindex(9, 9):
            strength = boxes * ((row // 3 + column // 3) % 2)
            if random.random() < share:
                strength = random.uniform(-0.08, 0.42)
            top, left = MARGIN + CELL * row, MARGIN + CELL * column
            self.pixels[top : top + CELL, left : left + CELL] = self.tone(strength)

    def show_through(self) -> None:
        """The print on the other side of the page."""
        random = self.random
        back = np.zeros_like(self.pixels)
        face, height = self.face(), random.choice([0.15, 0.25, 0.5, 0.6])
        for _ in range(50):
            text = "".join(random.choices(LETTERS + "123456789", k=random.choice([1, 1, 8])))
            place = np.array([random.uniform(0, SIZE), random.uniform(0, SIZE)])
            stamp(back, face.mask(text), place, scaling(height), 1)
        back = cv2.GaussianBlur(back[:, ::-1], (0, 0), random.uniform(0.6, 1.6))
        self.pixels += back * random.uniform(0.03, 0.16) * (self.ink - self.paper)

    def rule(self) -> None:
        random = self.random
        thin, thick = random.choice([1, 1, 1, 2, 2, 3]), random.choice([2, 3, 3, 4, 5, 6])
        faint, strong = self.tone(random.uniform(0.08, 1)), self.tone(random.uniform(0.5, 1.1))
        if self.is_screen and random.random() < 0.2:
            faint, thin = self.tone(random.uniform(-0.25, 0.2)), random.randint(1, 5)
        edges = (0, 3, 6, 9) if random.random() < 0.9 else (3, 6)
        for lines, width, tone in ((1, 2, 4, 5, 7, 8), thin, faint), (edges, thick, strong):
            for line in lines:
                start = MARGIN + CELL * line - (width + random.randint(0, 1)) // 2
                self.pixels[start : start + width, MARGIN:-MARGIN] = tone
                self.pixels[MARGIN:-MARGIN, start : start + width] = tone

    def fill(self, middle: np.ndarray, discs: float, marks: float) -> int:
        """Draws something in a cell, or nothing, and returns its label."""
        random = self.random
        ink = self.tone(random.uniform(0.45 if self.is_screen else 0.8, 1))
        height = self.height * random.uniform(0.95, 1.05)
        if random.random() < discs + 0.015:
            strength = random.choice([random.uniform(0.05, 0.25), random.uniform(0.1, 1)])
            self.highlight(middle, self.tone(strength), is_round=height < 0.68)
            ink = self.paper if strength > random.uniform(0.4, 0.6) else self.ink
        if height < 0.64 and random.random() < 0.02:
            radius, width = int(CELL * random.uniform(0.41, 0.48)), random.randint(1, 2)
            cv2.circle(self.pixels, middle.astype(int).tolist(), radius, ink, width)
        place = middle + CELL * (self.offset + [random.gauss(0, 0.012), random.gauss(0, 0.012)])
        kind = random.random()
        if kind < 0.56:
            digit = random.randint(1, 9)
            self.write(str(digit), place, height, ink)
            if self.is_screen and height < 0.66 and random.random() < 0.06:
                self.underline(place + [0, CELL * (height / 2 + 0.08)], height, ink)
            return digit
        if kind < 0.64:
            turns = random.choice([1, 2, 3])
            digit = int(random.choice(TELLS_UP if turns == 2 else "123456789"))
            self.write(str(digit), place, height, ink, turns)
            return OTHER
        if kind < 0.67:
            self.write(random.choice(LETTERS), place, height, ink)
            return OTHER
        if kind < 0.68:
            self.write(str(random.randint(10, 99)), place, min(height, 0.5), ink)
            return OTHER
        if self.is_screen and kind < 0.71:
            self.write(random.choice(BLANKS), place, height, ink)
        elif random.random() < marks:
            self.pencil(middle, ink)
        return BLANK

    def highlight(self, middle: np.ndarray, tone: float, is_round: bool) -> None:
        x, y = middle.astype(int)
        reach = round(CELL * self.random.choice([0.42, 0.46, 0.5]))
        if is_round and self.random.random() < 0.5:
            cv2.circle(self.pixels, (x, y), reach, tone, -1)
        else:
            self.pixels[y - reach : y + reach, x - reach : x + reach] = tone

    def underline(self, place: np.ndarray, height: float, ink: float) -> None:
        x, y = place.astype(int)
        reach = int(0.42 * CELL * height)
        self.pixels[y : y + self.random.randint(1, 3), x - reach : x + reach] = ink

    def pencil(self, middle: np.ndarray, ink: float) -> None:
        """Each mark in its own place, or all in a run."""
        random = self.random
        digits = sorted(random.sample(range(9), random.choice([1, 1, 2, 2, 3, 3, 4, 5, 7, 9])))
        height = random.uniform(0.13, min(0.29, 0.62 * self.height))
        if random.random() < 0.75:
            step = CELL * random.uniform(max(0.24, height + 0.02), 0.33)
            for digit in digits:
                place = middle + step * np.array([digit % 3 - 1, digit // 3 - 1])
                self.write(str(digit + 1), place, height, ink)
                if random.random() < 0.04:
                    corners = [
                        (place + side * 0.48 * step).astype(int).tolist() for side in (-1, 1)
                    ]
                    cv2.rectangle(self.pixels, *corners, ink)
        else:
            run = "".join(str(digit + 1) for digit in digits[:5])
            place = middle + [0, CELL * random.choice([0, 0, -0.3])]
            self.write(run, place, min(height, 1 / len(run)), ink)

    def write(
        self, text: str, place: np.ndarray, height: float, ink: float, turns: int = 0
    ) -> None:
        random = self.random
        angle = turns * np.pi / 2 + random.gauss(0, 0.03)
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        stretch = np.array([[random.uniform(0.82, 1.18), random.gauss(0, 0.03)], [0, 1]])
        stamp(self.pixels, self.face().mask(text), place, turn @ stretch @ scaling(height), ink)

    def soil(self) -> None:
        """Specks and creases."""
        random = self.random
        dirt = np.zeros((SIZE, SIZE), np.uint8)
        for _ in range(random.choice([0, 0, 10, 40])):
            place = (random.randrange(SIZE), random.randrange(SIZE))
            cv2.circle(dirt, place, random.choice([1, 1, 2, 3]), random.randint(40, 220), -1)
        for _ in range(random.choice([0, 0, 2, 6])):
            start, end = [(random.randrange(SIZE), random.randrange(SIZE)) for _ in range(2)]
            cv2.line(dirt, start, end, random.randint(15, 80), random.randint(1, 5), cv2.LINE_AA)
        self.pixels += (self.ink - self.pixels) * (dirt / np.float32(255))


def scaling(height: float) -> np.ndarray:
    return np.eye(2) * height * CELL / HEIGHT


def stamp(
    pixels: np.ndarray, mask: np.ndarray, place: np.ndarray, shape: np.ndarray, ink: float
) -> None:
    """Paints `mask`, transformed by `shape`, with its middle at `place`."""
    # Shrinking by averaging first keeps thin strokes.
    scale = float(np.sqrt(abs(np.linalg.det(shape))))
    mask = cv2.resize(mask, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    shape = shape / scale
    reach = max(mask.shape) // 2 + 1
    left, top = np.clip(place.astype(int) - reach, 0, SIZE - 1)
    area = pixels[top : top + 2 * reach, left : left + 2 * reach]
    shift = place - 0.5 - [left, top] - shape @ (np.array(mask.shape[::-1]) - 1) / 2
    cover = cv2.warpAffine(mask, np.column_stack([shape, shift]), area.shape[::-1])
    area += cover * (ink - area)
