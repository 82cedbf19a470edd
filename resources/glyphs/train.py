"""Train the glyph classifier on rendered glyphs and write it as ONNX. See README.md."""

import argparse
from pathlib import Path
from random import Random

import cv2
import numpy as np
import onnx
import torch
from faces import Faces
from fitting import fitted
from samples import UNTOLD, sample
from torch import nn
from torch.nn import functional

from strands_gui.vision.glyphs import ACCENTS, POSES, SHAPELESS, SYMBOLS, WINDOW, indexes, standardised

BATCH = 128
_MIRRORED = 0.15  # enough to tell a mirrored board, which is then read the right way round
_SHAPELESS = indexes(SHAPELESS)
_TURNED_WITH_AN_ACCENT = 0.3  # only dice are, and an Ó that is upside down is much like a Q
_SCORES = len(SYMBOLS) * POSES
Batch = tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]  # windows, labels, places, accents


def network() -> nn.Sequential:
    """Scores for each symbol in each pose, then the glyph's x, y and log size, then scores for each accent."""
    layers: list[nn.Module] = []
    plan = [(1, 32, 5, 2), (32, 32, 3, 1), (32, 64, 3, 2), (64, 64, 3, 1), (64, 128, 3, 2), (128, 96, 3, 1)]
    for before, after, size, stride in plan:
        layers += [nn.Conv2d(before, after, size, stride, size // 2, bias=False), nn.BatchNorm2d(after), nn.ReLU(True)]
    head = [nn.Linear(96 * 4 * 4, 256, bias=False), nn.BatchNorm1d(256), nn.ReLU(True)]
    return nn.Sequential(*layers, nn.Flatten(), *head, nn.Linear(256, _SCORES + 3 + len(ACCENTS)))


def inherit(model: nn.Sequential, path: Path, windows: np.ndarray) -> None:
    """Start as an exported model has it. One that has fewer outputs gives the first of them."""
    graph = onnx.load(path).graph
    stored = {entry.name: torch.tensor(onnx.numpy_helper.to_array(entry)) for entry in graph.initializer}
    steps = [[stored[name] for name in node.input if name in stored] for node in graph.node]
    steps = [weights for weights in steps if weights]
    signal = torch.from_numpy(standardised(windows))[:, None]
    with torch.no_grad():
        for index, (kernel, bias) in enumerate(steps[:-3]):  # the export folded each norm into its convolution
            convolution, norm, _ = model[3 * index : 3 * index + 3]
            convolution.weight.copy_(kernel)
            signal = convolution(signal)
            norm.weight.copy_(signal.std(dim=(0, 2, 3)))
            norm.bias.copy_(signal.mean(dim=(0, 2, 3)) + bias)
            signal = (signal + bias[:, None, None]).relu()
        (dense,), (scale, shift, _, _), (last, last_bias) = steps[-3:]
        for parameter, value in ((model[-4].weight, dense.T), (model[-3].weight, scale), (model[-3].bias, shift)):
            parameter.copy_(value)
        model[-1].weight[: len(last)], model[-1].bias[: len(last)] = last, last_bias


def render(count: int, faces: Faces, rng: Random) -> Batch:
    windows, symbols, places, accents = zip(*(sample(rng, faces) for _ in range(count)), strict=True)
    return np.stack(windows), np.array(symbols), np.array(places, np.float32), np.array(accents)


def varied(batch: Batch, noise: np.ndarray, rng: np.random.Generator) -> Batch:
    """The same glyphs in any pose, in either polarity, under new light and noise."""
    windows, symbols, places = batch[0].astype(np.float32), batch[1], batch[2].copy()
    turns, mirrored = np.arange(len(windows)) % 4, rng.random(len(windows)) < _MIRRORED
    turns[(batch[3] > 0) & (rng.random(len(windows)) > _TURNED_WITH_AN_ACCENT)] = 0
    windows[mirrored] = windows[mirrored, :, ::-1]
    places[mirrored, 0] *= -1
    for turn in (1, 2, 3):
        windows[turns == turn] = np.rot90(windows[turns == turn], turn, axes=(1, 2))
        places[turns >= turn, :2] = places[turns >= turn, 1::-1] * (1, -1)
    ramp = np.linspace(-1, 1, WINDOW, dtype=np.float32)
    flip, gain, slope_x, slope_y, grain = rng.random((5, len(windows), 1, 1), np.float32)
    windows = np.where(flip < 0.4, 255 - windows, windows) * (1 - 0.85 * gain**2)
    windows *= 1 + 1.6 * ((slope_x - 0.5) ** 3 * ramp + (slope_y - 0.5) ** 3 * ramp[:, None])
    windows += noise[rng.integers(len(noise), size=len(windows))] * (10 * grain**3)
    labels = symbols * POSES + np.where(np.isin(symbols, _SHAPELESS), 0, turns + 4 * mirrored)
    return standardised(windows), labels, places, np.where(mirrored, UNTOLD, batch[3])  # À mirrored is Á


def loss_of(model: nn.Module, batch: Batch) -> torch.Tensor:
    windows, labels, places, accents = map(torch.from_numpy, batch)
    outputs = model(windows[:, None].contiguous(memory_format=torch.channels_last))
    scores, placed, accented = outputs.split([_SCORES, 3, len(ACCENTS)], dim=1)
    present = ~torch.isin(labels // POSES, torch.tensor(_SHAPELESS))[:, None]
    misplaced = functional.smooth_l1_loss(placed, places, reduction="none", beta=0.05) * present
    misnamed = functional.cross_entropy(scores, labels, label_smoothing=0.005)
    return misnamed + 4 * misplaced.mean() + functional.cross_entropy(accented, accents, ignore_index=UNTOLD)


def train(model: nn.Module, pool: Batch, steps: int, rate: float, rng: np.random.Generator) -> nn.Module:
    grains = rng.standard_normal((4096, WINDOW, WINDOW), np.float32)
    noise = np.stack([cv2.GaussianBlur(grain, (0, 0), rng.uniform(0.2, 1.2)) for grain in grains])
    noise /= noise.std(axis=(1, 2), keepdims=True)

    def next_loss() -> torch.Tensor:
        chosen = rng.integers(len(pool[0]), size=BATCH)
        return loss_of(model, varied(tuple(part[chosen] for part in pool), noise, rng))

    return fitted(model, next_loss, steps, rate=rate, warming=0.02, decay=0.05)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, nargs="+", help="folders to search for the fonts")
    parser.add_argument("--samples", type=int, default=600_000)
    parser.add_argument("--steps", type=int, default=40_000)
    parser.add_argument("--rate", type=float, default=3e-3, help="the highest learning rate")
    parser.add_argument("--start-from", type=Path, help="an earlier model to go on from")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("glyphs.onnx"))
    args = parser.parse_args()
    torch.manual_seed(args.seed)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    pool = render(args.samples, Faces.found_in(args.fonts), Random(args.seed))
    model = network()
    if args.start_from:
        inherit(model, args.start_from, pool[0][:2048])
    export(train(model, pool, args.steps, args.rate, np.random.default_rng(args.seed)), args.out)


def export(model: nn.Module, path: Path) -> None:
    example = (torch.zeros(2, 1, WINDOW, WINDOW),)
    names = {"input_names": ["windows"], "output_names": ["scores"]}
    axes = {"windows": {0: "count"}, "scores": {0: "count"}}
    torch.onnx.export(model, example, path, dynamic_axes=axes, opset_version=17, dynamo=False, **names)


if __name__ == "__main__":
    main()
