"""The training loop that both networks share."""

from collections.abc import Callable

import numpy as np
import torch
from torch import nn


def fitted(
    model: nn.Module, next_loss: Callable[[], torch.Tensor], steps: int, *, rate: float, warming: float, decay: float
) -> nn.Module:
    """The learning rate rises to `rate` over the share `warming` of the steps, and then falls."""
    model.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=warming, anneal_strategy="linear")
    losses = []
    for step in range(1, steps + 1):
        loss = next_loss()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {np.mean(losses[-500:]):.3f}", flush=True)
    return model.to(memory_format=torch.contiguous_format).eval()
