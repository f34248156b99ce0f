"""The models' files, which src/layer.rs reads.

Each output of each layer has a scale and a bias as f32, then its weights as i8.
"""

from collections.abc import Iterable

import numpy as np
import torch
from torch import nn

# Weights of 7 bits still take a byte each, but make a smaller download.
LARGEST = 63


def rows(layer: nn.Module) -> torch.Tensor:
    """A view of the weights, with a convolution's channels last."""
    return layer.weight.detach().movedim(1, -1)


def packed(layers: Iterable[nn.Module]) -> bytes:
    file = b""
    for layer in layers:
        for row, bias in zip(rows(layer).flatten(1).numpy(), layer.bias.tolist(), strict=True):
            scale = max(np.abs(row).max(), 1e-9) / LARGEST
            file += np.array([scale, bias], "<f4").tobytes()
            file += np.round(row / scale).astype(np.int8).tobytes()
    return file


def unpack(file: bytes, layers: Iterable[nn.Module]) -> None:
    for layer in layers:
        weights = rows(layer)
        record = np.dtype([("scale", "<f4"), ("bias", "<f4"), ("row", "i1", weights[0].numel())])
        outputs = np.frombuffer(file, record, len(weights))
        weights.copy_(torch.tensor(outputs["row"] * outputs["scale"][:, None]).view(weights.shape))
        layer.bias.detach().copy_(torch.tensor(outputs["bias"].copy()))
        file = file[outputs.nbytes :]
