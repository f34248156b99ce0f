#!/usr/bin/env python3
"""Trains the digit model on sheets that it draws itself, and writes ../src/model.bin.

It needs npm, and `pip install -r requirements.txt`. Then run scripts/build-scanner.
"""

import argparse
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import nn

from camera import SIDE, patches, photograph, screenshot
from glyphs import Face, families
from sheets import OTHER, Printer

HERE = Path(__file__).resolve().parent
# Each layer's kernel, stride, padding and outputs, as in src/model.rs.
LAYERS = [(5, 2, 2, 16), (3, 1, 1, 24), (3, 2, 1, 48), (3, 1, 1, 48), (3, 2, 1, 64), (4, 1, 0, 64)]
BATCH = 256
# Patches are kept as bytes, in steps of this size.
STEP = 1 / 64


def examples(fonts: list[list[Face]], seed: int, sheets: int) -> tuple[torch.Tensor, torch.Tensor]:
    random, noise = Random(seed), np.random.default_rng(seed)
    inputs = np.empty((sheets, 81, SIDE, SIDE), np.int8)
    labels = []
    for index in range(sheets):
        is_screen = random.random() < 0.3
        sheet = Printer(random, fonts, is_screen).sheet()
        is_clean = is_screen and random.random() < 0.8
        pixels = screenshot(sheet, random) if is_clean else photograph(sheet, random, noise)
        inputs[index] = np.clip(np.round(patches(pixels, random, noise) / STEP), -127, 127)
        labels += sheet.labels
    return torch.from_numpy(inputs.reshape(-1, 1, SIDE, SIDE)), torch.tensor(labels)


def network() -> nn.Sequential:
    layers, inputs = [], 1
    for kernel, stride, padding, outputs in LAYERS:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
        layers += [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    model = nn.Sequential(*layers, nn.Conv2d(inputs, OTHER + 1, 1), nn.Flatten())
    return model.to(memory_format=torch.channels_last)


def train(model: nn.Sequential, inputs: torch.Tensor, labels: torch.Tensor, epochs: int) -> None:
    batches = len(labels) // BATCH
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(labels))[: batches * BATCH].view(batches, BATCH):
            with torch.autocast("cpu", torch.bfloat16):
                scores = model(inputs[batch] * STEP)
            loss = nn.functional.cross_entropy(scores.float(), labels[batch], label_smoothing=0.001)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)


def packed(model: nn.Sequential) -> bytes:
    """For each output of each layer: a scale and a bias as f32, then its weights as i8."""
    fuse = nn.utils.fuse_conv_bn_eval
    layers = [fuse(model[3 * index], model[3 * index + 1]) for index in range(len(LAYERS))]
    file = b""
    for layer in [*layers, model[-2]]:
        weights = layer.weight.detach().permute(0, 2, 3, 1).flatten(1).numpy()
        for row, bias in zip(weights, layer.bias.tolist(), strict=True):
            scale = np.abs(row).max() / 127
            file += np.array([scale, bias], "<f4").tobytes()
            file += np.round(row / scale).astype(np.int8).tobytes()
    return file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sheets", type=int, default=16_000)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--output", type=Path, default=HERE.parent / "src/model.bin")
    options = parser.parse_args()

    # Threads would add up in a different order on each run.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    downloads = HERE.parents[2] / ".tools/training-fonts"
    downloads.mkdir(parents=True, exist_ok=True)
    fonts = families(downloads)

    model = network()
    train(model, *examples(fonts, options.seed, options.sheets), options.epochs)
    model.eval()
    inputs, labels = examples(fonts, options.seed + 1, 200)
    with torch.no_grad():
        right = (model(inputs * STEP).argmax(1) == labels).float().mean()
    print(f"{right:.2%} of the cells of fresh sheets are right")
    options.output.write_bytes(packed(model))


if __name__ == "__main__":
    main()
