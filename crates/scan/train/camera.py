"""Spoils a sheet as a cheap camera or a chat does, and cuts it up as src/patches.rs does."""

from random import Random

import cv2
import numpy as np

from sheets import CELL, MARGIN, SIZE, Sheet

SIDE = 32
# A patch's width, in cells.
SPAN = 1.125
INNER = slice(5, 27)


def photograph(sheet: Sheet, random: Random, noise: np.random.Generator) -> np.ndarray:
    pixels = sheet.pixels * light(random, noise)
    digit = sheet.digit_height * CELL
    blur = digit * random.choice([random.uniform(0.01, 0.06), random.uniform(0.04, 0.145)])
    pixels = cv2.GaussianBlur(pixels, (0, 0), blur, sigmaY=blur * random.uniform(0.75, 1.15))
    if random.random() < 0.2:
        pixels = cv2.filter2D(pixels, -1, shake(random, digit * random.uniform(0.03, 0.13)))
    pixels = shrink(pixels, random.uniform(max(0.4, 11 / digit), 1))
    contrast = random.uniform(0.3, 1)
    pixels = contrast * pixels + random.uniform(0, 1 - contrast)
    grain = noise.standard_normal(pixels.shape, np.float32)
    grain = cv2.GaussianBlur(grain, (0, 0), random.uniform(0.3, 1.2))
    pixels += grain / grain.std() * contrast * random.uniform(0.002, 0.028)
    if random.random() < 0.4:
        soft = cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.8, 2))
        pixels += random.uniform(0.3, 1.3) * (pixels - soft)
    return compress(pixels, random.randint(35, 95))


def screenshot(sheet: Sheet, random: Random) -> np.ndarray:
    pixels = shrink(sheet.pixels, random.uniform(max(0.3, 8 / (sheet.digit_height * CELL)), 1))
    return compress(pixels, random.choice([100, 100, random.randint(40, 90)]))


def light(random: Random, noise: np.random.Generator) -> np.ndarray:
    """Uneven light, and at times the edge of a shadow."""

    def field(knots: int) -> np.ndarray:
        coarse = noise.random((knots, knots), np.float32)
        return cv2.resize(coarse, (SIZE, SIZE), interpolation=cv2.INTER_CUBIC)

    brightness = 1 - random.uniform(0, 0.4) * field(random.randint(2, 6))
    brightness *= 1 - random.uniform(0, 0.08) * field(random.randint(10, 40))
    if random.random() < 0.3:
        shadow = np.clip((field(4) - 0.55) * random.uniform(4, 60), 0, 1)
        brightness *= 1 - random.uniform(0.2, 0.65) * shadow
    return brightness


def shake(random: Random, reach: float) -> np.ndarray:
    angle = random.uniform(0, np.pi)
    kernel = np.zeros((13, 13), np.float32)
    for along in np.linspace(-reach, reach, 15):
        kernel[round(6 + along * np.sin(angle)), round(6 + along * np.cos(angle))] += 1 / 15
    return kernel


def shrink(pixels: np.ndarray, scale: float) -> np.ndarray:
    size = round(SIZE * scale)
    return cv2.resize(pixels, (size, size), interpolation=cv2.INTER_AREA)


def compress(pixels: np.ndarray, quality: int) -> np.ndarray:
    levels = np.clip(pixels * 255, 0, 255).astype(np.uint8)
    _, file = cv2.imencode(".jpg", levels, [cv2.IMWRITE_JPEG_QUALITY, quality])
    return cv2.imdecode(file, cv2.IMREAD_GRAYSCALE).astype(np.float32)


def patches(pixels: np.ndarray, random: Random, noise: np.random.Generator) -> np.ndarray:
    """The 81 cells, cut a little off their lines."""
    error = random.choice([0.01, 0.02, 0.04, 0.07])
    rows, columns = np.divmod(np.arange(81), 9)
    middles = np.stack([columns, rows], 1) + 0.5 + noise.normal(0, error, (81, 2))
    shapes = np.eye(2) + noise.normal(0, 0.7 * error, (81, 2, 2))
    steps = ((np.arange(SIDE) + 0.5) / SIDE - 0.5) * SPAN
    places = np.stack(np.meshgrid(steps, steps), -1).reshape(-1, 2) @ shapes + middles[:, None]
    places = (MARGIN + CELL * places) * len(pixels) / SIZE - 0.5
    cut = cv2.remap(
        pixels, places.astype(np.float32), None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )
    return levelled(cut.reshape(81, SIDE, SIDE))


def levelled(cut: np.ndarray) -> np.ndarray:
    """Paper becomes 0 and ink about 1. A blank cell stays faint beside the grid's digits."""
    inner = np.sort(cut[:, INNER, INNER].reshape(81, -1))
    count = inner.shape[1]
    darkest, paper, lightest = inner[:, 5], inner[:, count // 2], inner[:, count - 6]
    sign = 1 if (lightest + darkest - 2 * paper).sum() > 0 else -1
    depths = lightest - darkest
    floor = max(0.5 * np.sort(depths)[-12], 4)
    return sign * (cut - paper[:, None, None]) / np.maximum(depths, floor)[:, None, None]
