"""Train the finder of letters on drawn pages and write it as ONNX. See README.md."""

import argparse
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from faces import Faces
from fitting import fitted
from pages import SIDE, page
from torch import nn
from torch.nn import functional

from strands_gui.vision.finder import STRIDE, USUAL_HEIGHT, evened

BATCH = 16
_WIDTH = 24  # channels
_CELLS = (np.indices((SIDE // STRIDE,) * 2, np.float32)[::-1] + 0.5) * STRIDE
Page = tuple[np.ndarray, np.ndarray]


def _layer(before: int, after: int, size: int = 3, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, size, stride, (size - stride + 1) // 2 * dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(True))


class Finder(nn.Module):
    """For each cell of the picture: the log odds of a letter's middle, its offset in cells, and its log height."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(_layer(1, 16, 4, 2), _layer(16, _WIDTH, 4, 2))
        self.layers = nn.ModuleList(_layer(_WIDTH, _WIDTH, dilation=dilation) for dilation in (1, 2, 3, 1))
        self.head = nn.Conv2d(_WIDTH, 4, 1)
        nn.init.constant_(self.head.bias[:1], -4)
        self.head.weight.data *= 0.1

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        signal = self.stem(pixels)
        for layer in self.layers:
            signal = signal + layer(signal)
        return self.head(signal)


def varied(drawn: Page, rng: np.random.Generator) -> Page:
    """The page in either polarity and perhaps mirrored, and what the finder should make of it."""
    pixels, letters = drawn[0], drawn[1].astype(np.float32)
    if rng.random() < 0.3:
        pixels, letters[:, 0] = pixels[:, ::-1].copy(), SIDE - letters[:, 0]
    wanted = np.zeros((4, *_CELLS.shape[1:]), np.float32)
    if len(letters):
        steps = letters[:, :2, None, None] - _CELLS
        squares = (steps**2).sum(axis=1)
        nearest = squares.argmin(axis=0)
        heights, wanted[1:3] = letters[nearest, 2], np.take_along_axis(steps, nearest[None, None], 0)[0] / STRIDE
        wanted[0] = np.exp(-squares.min(axis=0) / (2 * (1.2 + 0.13 * heights) ** 2))
        wanted[0, (abs(wanted[1:3]) <= 0.5).all(axis=0)] = 1
        wanted[3] = np.log(heights / USUAL_HEIGHT)
    return evened(pixels) * np.float32(rng.choice([-1, 1])), wanted


def loss_of(outputs: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    heat = wanted[:, 0]
    unseen = functional.binary_cross_entropy_with_logits(outputs[:, 0], heat, reduction="none")
    unseen = unseen * (outputs[:, 0].sigmoid() - heat) ** 2
    misplaced = (outputs[:, 1:] - wanted[:, 1:]).abs().sum(dim=1) * heat * (heat > 0.4)
    counts = (heat == 1).sum(dim=(1, 2)).clamp(min=3)  # or the pages of small print would drown the wheels
    return ((unseen + 0.25 * misplaced).sum(dim=(1, 2)) / counts**0.6).mean()


def train(pool: list[Page], steps: int, rng: np.random.Generator) -> nn.Module:
    model = Finder()

    def next_loss() -> torch.Tensor:
        batch = [varied(pool[index], rng) for index in rng.integers(len(pool), size=BATCH)]
        pixels, wanted = (torch.from_numpy(np.stack(part)) for part in zip(*batch, strict=True))
        return loss_of(model(pixels[:, None].contiguous(memory_format=torch.channels_last)), wanted)

    return fitted(model, next_loss, steps, rate=8e-3, warming=0.03, decay=0.02)


def export(model: nn.Module, path: Path) -> None:
    names = {"input_names": ["pixels"], "output_names": ["cells"]}
    axes = {"pixels": {2: "height", 3: "width"}, "cells": {2: "rows", 3: "columns"}}
    example = (torch.zeros(1, 1, SIDE, SIDE),)
    torch.onnx.export(model, example, path, dynamic_axes=axes, opset_version=17, dynamo=False, **names)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, nargs="+", help="folders to search for the fonts")
    parser.add_argument("--pages", type=int, default=30_000)
    parser.add_argument("--steps", type=int, default=12_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("finder.onnx"))
    args = parser.parse_args()
    torch.manual_seed(args.seed)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    faces, rng = Faces.found_in(args.fonts), Random(args.seed)
    export(train([page(rng, faces) for _ in range(args.pages)], args.steps, np.random.default_rng(args.seed)), args.out)


if __name__ == "__main__":
    main()
