"""Trains the glyph network on painted cells, and writes it into packages/vision."""

import base64
import json
import pathlib
import random
import sys

import torch
from torch import nn
from torch.nn import functional

from paint import CANVAS, HEADS, IGNORED, PATCH, paint

SEED = 1
PICTURES = 400_000
EPOCHS = 7
BATCH = 128
SIDE = PATCH // 2
# Each layer is a convolution without padding: channels out, kernel and stride.
LAYERS = [(20, 5, 2), (40, 3, 1), (48, 3, 2), (160, 4, 1)]
OUTPUT = pathlib.Path(__file__).parents[2] / "packages/vision/src/glyphs/weights.ts"


def between(low, high, count):
    return low + (high - low) * torch.rand(count)


def blurred(patches, sigmas, axis):
    taps = torch.exp(-0.5 * (torch.arange(SIDE) - torch.arange(SIDE)[:, None]) ** 2 / sigmas[:, None, None] ** 2)
    taps = taps / taps.sum(2, keepdim=True)
    return taps @ patches if axis == 0 else patches @ taps.transpose(1, 2)


def degraded(pictures, is_photo):
    """What a camera or a small screenshot makes of the pictures, scaled as `board-view.ts` scales it."""
    count = len(pictures)
    rough = torch.where(is_photo, 1.0, 0.45)
    warp = torch.eye(2, 3) + (torch.rand(count, 2, 3) - 0.5) * torch.tensor([0.16, 0.16, 0.3]) * rough[:, None, None]
    grid = functional.affine_grid(warp * PATCH / CANVAS, (count, 1, SIDE, SIDE), align_corners=False)
    patches = functional.grid_sample(pictures[:, None].float(), grid, padding_mode="border", align_corners=False)[:, 0]
    sigmas = 0.2 + torch.rand(count) ** 1.3 * torch.where(is_photo, 1.9, 0.9)
    for axis in (0, 1):
        patches = blurred(patches, sigmas * between(0.75, 1.25, count), axis)
    # Cameras sharpen, which leaves a halo.
    halo = blurred(blurred(patches, sigmas + 1, 0), sigmas + 1, 1)
    patches = patches + (patches - halo) * (torch.rand(count) ** 3)[:, None, None]
    grain = torch.randn(count, 1, 14, 14) * (torch.rand(count) ** 2 * 6 * rough**3)[:, None, None, None]
    patches = patches + functional.interpolate(grain, SIDE, mode="bilinear")[:, 0]
    ramp = torch.linspace(-1, 1, SIDE)
    for slope in (ramp[None, :], ramp[:, None]):
        patches = patches + slope * (torch.randn(count) * 3 * is_photo)[:, None, None]
    flat = patches.flatten(1)
    flat = flat - flat.mean(1, keepdim=True)
    spread = flat.pow(2).mean(1, keepdim=True).sqrt()
    return (flat / torch.maximum(spread, between(4, 22, count)[:, None])).view(count, 1, SIDE, SIDE)


def network():
    layers, channels = [], 1
    for width, kernel, stride in LAYERS:
        layers += [nn.Conv2d(channels, width, kernel, stride, bias=False), nn.BatchNorm2d(width), nn.ReLU()]
        channels = width
    return nn.Sequential(*layers, nn.Conv2d(channels, sum(map(len, HEADS.values())), 1))


def exported(convolution):
    """Weights in the order row, column, channel in, channel out, as bytes with a scale for each output."""
    weights = convolution.weight.detach().permute(2, 3, 1, 0)
    scales = weights.abs().amax((0, 1, 2)) / 127
    rounded = (weights / scales).round().to(torch.int8).contiguous()
    return {
        "kernel": convolution.kernel_size[0],
        "stride": convolution.stride[0],
        "scales": [float(f"{scale:.4g}") for scale in scales],
        "biases": [float(f"{bias:.4g}") for bias in convolution.bias.detach()],
        "weights": base64.b64encode(rounded.numpy().tobytes()).decode(),
    }


def write(model):
    model.eval()
    fused = [nn.utils.fuse_conv_bn_eval(model[at], model[at + 1]) for at in range(0, len(model) - 1, 3)]
    layers = [exported(layer) for layer in [*fused, model[-1]]]
    OUTPUT.write_text(
        "// Written by tools/glyphs/train.py.\n"
        f"export const HEADS = {json.dumps(HEADS)} as const;\n"
        f"export const LAYERS = {json.dumps(layers)};\n"
    )


def main():
    random.seed(SEED)
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    pictures = torch.empty(PICTURES, CANVAS // 2, CANVAS // 2, dtype=torch.uint8)
    labels = torch.empty(PICTURES, len(HEADS), dtype=torch.long)
    for index in range(PICTURES):
        pixels, classes = paint()
        pictures[index] = torch.frombuffer(bytearray(pixels), dtype=torch.uint8).view_as(pictures[0])
        labels[index] = torch.tensor(classes)
    # Only plain cells with one digit at most are photographed.
    is_plain = (labels[:, 0] <= 10) | (labels[:, 0] == HEADS["symbol"].index("other"))
    is_plain &= (labels[:, 1] == 0) & (labels[:, 2] == 0)

    model = network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=EPOCHS * (PICTURES // BATCH), pct_start=0.1)
    for epoch in range(EPOCHS):
        model.train()
        errors = torch.zeros(len(HEADS))
        for batch in torch.randperm(PICTURES).view(-1, BATCH):
            patches = degraded(pictures[batch], is_plain[batch] & (torch.rand(BATCH) < 0.7))
            with torch.autocast("cpu"):
                scores = model(patches)
            heads = scores.float().flatten(1).split([len(names) for names in HEADS.values()], 1)
            wanted = labels[batch].T
            loss = sum(functional.cross_entropy(*pair, reduction="sum") for pair in zip(heads, wanted)) / BATCH
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            errors += torch.stack([((head.argmax(1) != own) & (own != IGNORED)).sum() for head, own in zip(heads, wanted)])
        print(f"Epoch {epoch + 1}, error rates:", errors / (labels != IGNORED).sum(0), file=sys.stderr)
        write(model)


if __name__ == "__main__":
    main()
