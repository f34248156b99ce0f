"""The model that looks at one cell: a convolutional network, as in src/cell_model.rs."""

from collections.abc import Iterable
from random import Random

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from canvas import Truth
from examples import Example
from patches import SIDE
from weights import packed, unpack

# Each layer's kernel, stride, padding and outputs.
LAYERS = [(5, 2, 2, 16), (3, 1, 1, 32), (3, 2, 1, 48), (3, 1, 1, 48), (3, 2, 1, 80), (4, 1, 0, 96)]
# A score for each truth, but nine for the digit.
OUTPUTS = Truth.DIGIT + 9
# Patches are kept as bytes, in steps of this size.
STEP = 1 / 64
# The cells that are kept of each picture.
KEPT = 48
# Upside down and in a mirror, the other printed digits still look like digits.
TELLS_UP, TELLS_LEFT = (2, 3, 4, 5, 7), (3, 4, 6, 7, 9)


def network(is_trained: bool = False) -> nn.Sequential:
    """A trained one has its normalization folded into its convolutions."""
    layers, inputs = [], 3
    for kernel, stride, padding, outputs in LAYERS:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=is_trained)
        normalization = nn.Identity() if is_trained else nn.BatchNorm2d(outputs)
        layers += [convolution, normalization, nn.ReLU(inplace=True)]
        inputs = outputs
    model = nn.Sequential(*layers, nn.Conv2d(inputs, OUTPUTS, 1), nn.Flatten())
    return model.to(memory_format=torch.channels_last)


def saved(model: nn.Sequential) -> bytes:
    model.eval()
    fuse = nn.utils.fuse_conv_bn_eval
    return packed([*(fuse(*model[3 * at : 3 * at + 2]) for at in range(len(LAYERS))), model[-2]])


def loaded(file: bytes) -> nn.Sequential:
    model = network(is_trained=True)
    unpack(file, model[::3])
    return model.eval()


def as_bytes(patches: np.ndarray) -> np.ndarray:
    return np.clip(np.round(patches / STEP), -127, 127).astype(np.int8)


def scores(model: nn.Sequential, patches: torch.Tensor) -> torch.Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        return model(patches.permute(0, 3, 1, 2).bfloat16() * STEP).float()


def dataset(examples: Iterable[Example], count: int, seed: int) -> list[torch.Tensor]:
    """Keeps more digits than blanks, and turns some of them the wrong way."""
    random = Random(seed)
    patches = np.empty((count, KEPT, SIDE, SIDE, 3), np.int8)
    truths = np.empty((count, KEPT, len(Truth)), np.float32)
    for index, example in enumerate(examples):
        worth = example.truth[:, [Truth.WRITTEN, Truth.HANDWRITTEN, Truth.OTHER]]
        ranks = np.nan_to_num(worth) @ [0.3, 0.5, 0.5] + [random.random() for _ in range(81)]
        cells = np.argsort(-ranks)[:KEPT]
        patches[index], truths[index] = as_bytes(example.patches[cells]), example.truth[cells]
        for patch, truth in zip(patches[index], truths[index], strict=True):
            if truth[Truth.WRITTEN] and truth[Truth.HANDWRITTEN] == 0 and random.random() < 0.1:
                wrong = [np.rot90(patch), np.rot90(patch, 3)]
                wrong += [np.rot90(patch, 2)] * (truth[Truth.DIGIT] in TELLS_UP)
                wrong += [np.fliplr(patch)] * (truth[Truth.DIGIT] in TELLS_LEFT)
                patch[:], truth[:] = random.choice(wrong).copy(), np.nan
                truth[[Truth.WRITTEN, Truth.OTHER]] = 0, 1
    return [torch.from_numpy(it).flatten(0, 1) for it in (patches, truths)]


def loss(model: nn.Sequential, patches: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    output, is_known, truth = scores(model, patches), ~truth.isnan(), truth.nan_to_num()
    contents = functional.pad(output[:, : Truth.HANDWRITTEN], (1, 0))
    content = (truth[:, Truth.WRITTEN] + 2 * truth[:, Truth.OTHER]).long()
    digits, digit = output[:, Truth.DIGIT :], (truth[:, Truth.DIGIT] - 1).clamp(min=0).long()
    flags, sizes = slice(Truth.HANDWRITTEN, Truth.HEIGHT), slice(Truth.HEIGHT, Truth.DIGIT)
    losses = [
        functional.binary_cross_entropy_with_logits(
            output[:, flags], truth[:, flags], reduction="none"
        )
        * torch.tensor([0.6, 0.1, 0.4, 0.4, 0.2, 0.1, 0.1]),
        functional.smooth_l1_loss(output[:, sizes], truth[:, sizes], reduction="none", beta=0.1),
        functional.cross_entropy(digits, digit, reduction="none", label_smoothing=0.001)[:, None],
    ]
    known = (torch.hstack(losses) * is_known[:, Truth.HANDWRITTEN :]).sum(1).mean()
    return known + functional.cross_entropy(contents, content, label_smoothing=0.0005)
