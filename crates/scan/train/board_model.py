"""The model that compares the cells of a grid, as in src/board_model.rs and src/features.rs.

It tells clues from entries, entries from notes, and a classic sudoku from a variant.
"""

from collections.abc import Iterable

import numpy as np
import torch
from torch import nn
from torch.nn import functional

import cell_model
from augmentation import varied
from canvas import Truth
from examples import Example
from games import BOXES, COLUMNS, ROWS, SEES
from rules import IN_WINDOW, ON_DIAGONAL, Rules
from weights import packed

FEATURES, WIDTH, HIDDEN, BLOCKS = 60, 48, 96, 3
# Each head compares cells by a key, and averages the values of those that are alike.
HEADS, KEY, VALUE = 4, 6, 7
# A cell also learns the average summary of each of these groups.
SUMMARY, GROUPS = 10, 8
# A cell's scores for its group and for being written, then its votes on the whole grid.
SPLITS = 3
OUTPUTS = 2 + SPLITS + len(Rules)

IS_NEAR = np.maximum(abs(ROWS[:, None] - ROWS), abs(COLUMNS[:, None] - COLUMNS)) == 1
HOUSES = [it[:, None] == it for it in (ROWS, COLUMNS, BOXES)]
FIXED = torch.tensor(np.stack([*HOUSES, IS_NEAR, np.eye(81)[::-1], np.ones((81, 81))])).float()
FIXED /= FIXED.sum(2, keepdim=True)
PLACES = torch.tensor(
    np.stack([ON_DIAGONAL, IN_WINDOW, BOXES % 2, ROWS % 3 == 0, COLUMNS % 3 == 0], 1)
).float()
# The least difference that means something, in each of a digit's looks.
SCALES = torch.tensor([0.2, 0.3, 0.04, 0.08, *[0.015] * 6, *[0.04] * 3, *[0.05] * 4, 0.08, 0.1])


def features(scores: torch.Tensor, colours: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Each cell's features, and how likely it is to hold each digit."""
    contents = functional.pad(scores[..., : Truth.HANDWRITTEN], (1, 0)).softmax(2)
    written = contents[..., 1:2]
    digits = scores[..., Truth.DIGIT :].softmax(2) * written
    flags = scores[..., Truth.HANDWRITTEN : Truth.HEIGHT].sigmoid()
    paper, rim, ink, middle = colours.split(3, 2)
    strength, mass = (it.norm(dim=2, keepdim=True) + 0.004 for it in (ink, middle))
    room = torch.where(ink[..., :1] < 0, paper[..., :1], 1 - paper[..., :1]).clamp(min=0.1)
    looks = torch.cat(
        [
            *(flags[..., :2], scores[..., Truth.HEIGHT : Truth.DIGIT], paper, rim, paper + ink),
            *(ink[..., 1:] / strength, middle[..., 1:] / mass),
            *((strength / room).log(), (mass / room).log()),
        ],
        2,
    )
    usual = looks.where(written > 0.5, torch.nan).nanmedian(1, keepdim=True)[0].nan_to_num()
    differences = ((looks - usual) / SCALES).asinh() / 2
    # A blank cell has only a background.
    is_background = torch.isin(torch.arange(len(SCALES)), torch.arange(4, 10))
    shown = torch.where(is_background, 1, (4 * written).clamp(max=1))
    clashes = (torch.tensor(SEES).float() @ digits * digits).sum(2, keepdim=True).clamp(max=1)
    places = PLACES.expand(len(scores), -1, -1)
    parts = [contents[..., 1:], flags[..., 2:], digits, clashes, places]
    return torch.cat([*parts, looks * shown, differences * shown], 2), digits


class Block(nn.Module):
    """Tells each cell about the others."""

    def __init__(self) -> None:
        super().__init__()
        self.offer = nn.Linear(WIDTH, HEADS * (KEY + VALUE) + SUMMARY)
        self.gather = nn.Linear(WIDTH + HEADS * (VALUE + 1) + GROUPS * SUMMARY, HIDDEN)
        self.update = nn.Linear(HIDDEN, WIDTH)

    def forward(self, state: torch.Tensor, digits: torch.Tensor) -> torch.Tensor:
        heads, summary = self.offer(state).split([HEADS * (KEY + VALUE), SUMMARY], 2)
        keys, values = heads.unflatten(2, (HEADS, -1)).transpose(1, 2).split([KEY, VALUE], 3)
        # One product gives the negated squares of all distances between keys. An extra key, at no
        # distance from any, gets a share that tells how many cells are alike.
        squares, ones = (keys * keys).sum(3, keepdim=True), torch.ones_like(keys[..., :1])
        left, right = torch.cat([2 * keys, -squares, -ones], 3), torch.cat([keys, ones, squares], 3)
        right, values = functional.pad(right, (0, 0, 0, 1)), functional.pad(values, (0, 1, 0, 1))
        values[..., -1, -1] = 1
        means = functional.scaled_dot_product_attention(left, right, values, scale=1)
        alike = torch.cat([means[..., :-1], means[..., -1:].log() / 3], 3)
        groups = torch.einsum("gij,bjs->gbis", FIXED, summary).unbind(0)
        by_digit = digits.mT @ summary
        same_digit = digits @ (by_digit / (digits.sum(1)[..., None] + 1))
        written = by_digit.sum(1, keepdim=True) / (digits.sum((1, 2), keepdim=True) + 1)
        told = [state, *alike.unbind(1), *groups, same_digit, written.expand_as(summary)]
        return state + self.update(self.gather(torch.cat(told, 2)).relu())


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(FEATURES, WIDTH)
        self.blocks = nn.ModuleList(Block() for _ in range(BLOCKS))
        self.last = nn.Linear(WIDTH, OUTPUTS)

    def forward(self, scores: torch.Tensor, colours: torch.Tensor) -> torch.Tensor:
        inputs, digits = features(scores, colours)
        state = self.first(inputs)
        for block in self.blocks:
            state = block(state, digits)
        return self.last(state)


def saved(model: Network) -> bytes:
    return packed(it for it in model.modules() if isinstance(it, nn.Linear))


def dataset(examples: Iterable[Example], cells: nn.Sequential) -> list[torch.Tensor]:
    rows = []
    for example in examples:
        with torch.no_grad():
            scores = cell_model.scores(cells, torch.tensor(cell_model.as_bytes(example.patches)))
        truths = example.colours, example.game.is_clue, example.game.digits > 0, example.rules.value
        rows.append([scores, *map(torch.tensor, truths)])
    return [torch.stack(it) for it in zip(*rows, strict=True)]


def loss(model: Network, *batch: torch.Tensor) -> torch.Tensor:
    """The digits fall into two groups. The clues are the first, the second, or every digit."""
    scores, colours, is_clue, is_written, rules = batch
    scores, colours = varied(scores, colours)
    output = model(scores, colours)
    side, correction = output[..., 0], output[..., 1]
    splits, named = output[..., 2:].mean(1).split([SPLITS, len(Rules)], 1)
    sides = torch.stack([side, -side, torch.full_like(side, 8)], 1) * (2.0 * is_clue - 1)[:, None]
    fits = (functional.logsigmoid(sides) * is_written[:, None]).sum(2)
    split = -(splits.log_softmax(1) + fits).logsumexp(1)
    written = functional.binary_cross_entropy_with_logits(
        scores[..., Truth.WRITTEN] + correction, is_written.float(), reduction="none"
    )
    total = split * (rules == Rules.CLASSIC) + 0.5 * written.sum(1)
    return total.mean() + 4 * functional.cross_entropy(named, rules)
