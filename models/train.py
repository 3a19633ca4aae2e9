#!/usr/bin/env python3
"""Trains 2x models on a folder of pictures and writes upshade's model files.

Run the same command again to go on after a stop. See docs/training.md.
"""

import argparse
import os
import shlex
import sys
import time
from pathlib import Path

import torch

from training.checkpoint import Checkpoint
from training.errors import TrainingError
from training.files import write_whole
from training.library import Library
from training.model_file import Credit, model_text
from training.network import Upscaler
from training.patches import Atlases, Mix, Pool
from training.recipes import RECIPES, Recipe, parse_recipe
from training.schedule import Length, train
from training.scores import score
from training.student import Student

DEFAULT_STEPS = 100_000
SECONDS_BETWEEN_SAVES = 30


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("recipes", nargs="+", metavar="RECIPE[:KEY=VALUE,...]", help=", ".join(RECIPES))
    add("--pictures", type=Path, required=True, metavar="DIR", help="sharp, uncompressed pictures")
    add("-o", "--output", type=Path, default=Path(), metavar="DIR", help="where NAME.json goes")
    add("--work", type=Path, default=Path("build/training"), metavar="DIR", help="checkpoints")
    add("--steps", type=int, help=f"length of the schedule (default {DEFAULT_STEPS})")
    add("--minutes", type=float, help="length of the schedule by the clock")
    add("--hold-out", type=int, default=4, metavar="N", help="pictures kept for scores (default 4)")
    add("--drawings", type=int, default=300, metavar="N", help="pictures to generate (default 300)")
    add("--fonts", type=Path, default=Path("/usr/share/fonts"), metavar="DIR", help="for drawings")
    add("--device", choices=["cuda", "cpu"], default="cuda" if torch.cuda.is_available() else "cpu")
    add("--author", default="unknown", help="recorded in the model file")
    add("--licence", default="unknown", help="recorded in the model file")
    add("--credit", default="", help="whose pictures they are; recorded in the model file")
    arguments = parser.parse_args()
    for option in ("steps", "minutes", "drawings"):
        value = getattr(arguments, option)
        if value is not None and not value > 0:
            parser.error(f"--{option} must be above 0")
    if arguments.hold_out < 0:
        parser.error("--hold-out must be 0 or more")
    if arguments.device == "cuda" and not torch.cuda.is_available():
        parser.error("PyTorch finds no CUDA device; use --device cpu")
    try:
        arguments.parsed = [parse_recipe(text) for text in arguments.recipes]
    except TrainingError as error:
        parser.error(str(error))
    if len({recipe.name for recipe in arguments.parsed}) < len(arguments.parsed):
        parser.error("two recipes have one name; add :name=OTHER to one")
    return arguments


def resume_or_begin(recipe: Recipe, work: Path, device: torch.device) -> Checkpoint:
    path = work / f"{recipe.name}.pt"
    if not path.exists():
        return Checkpoint.begin(recipe, device)
    state = Checkpoint.load(path, device)
    if state.recipe != recipe:
        raise TrainingError(f"{path}: made with other settings; delete it or choose another name")
    print(f"{recipe.name}: resuming {path} at {min(state.progress, 1):.0%}", file=sys.stderr)
    return state


def load_teacher(work: Path, device: torch.device) -> Checkpoint:
    path = work / "teacher.pt"
    if not path.exists():
        raise TrainingError(f"{path}: no teacher yet; train 'teacher' first, or set distil=0")
    return Checkpoint.load(path, device)


def enrol(
    states: list[Checkpoint], library: Library, teacher: Upscaler | None, device: torch.device
) -> list[Student]:
    atlases = Atlases(library, device)
    torch.manual_seed(sum(state.recipe.seed + state.steps for state in states))
    mixes = dict.fromkeys(Mix.of(state.recipe) for state in states)
    pools = {mix: Pool(mix, atlases, teacher) for mix in mixes}
    return [Student(state, pools[Mix.of(state.recipe)]) for state in states]


@torch.no_grad()
def save_and_report(state: Checkpoint, library: Library, work: Path) -> None:
    recipe = state.recipe
    state.save(work / f"{recipe.name}.pt")
    scores = score(state.network.convolutions(on_grid=recipe.int8 > 0), recipe, library)
    figures = "".join(f"  {name} {value:.3f}" for name, value in scores.items())
    place = f"{min(state.progress, 1):4.0%} step {state.steps}"
    print(f"{recipe.name:12} {place}{figures}", file=sys.stderr)


def command_for(recipe_text: str, steps: int, arguments: argparse.Namespace) -> str:
    """Paths are left out: they mean nothing on another machine."""
    return (
        f"models/train.py {shlex.quote(recipe_text)} --pictures DIR --steps {steps}"
        f" --hold-out {arguments.hold_out} --drawings {arguments.drawings}"
    )


@torch.no_grad()
def write_model(state: Checkpoint, commands: list[str], arguments: argparse.Namespace) -> None:
    notice = f"{arguments.credit} Training: {' && '.join(commands)}".strip()
    credit = Credit(arguments.author, arguments.licence, notice)
    layers = state.network.convolutions(on_grid=state.recipe.int8 > 0)
    path = arguments.output / f"{state.recipe.name}.json"
    write_whole(path, model_text(layers, state.recipe, credit).encode())
    print(path)


def run(arguments: argparse.Namespace) -> None:
    device, work = torch.device(arguments.device), arguments.work
    if device.type == "cuda":
        torch.backends.cudnn.benchmark = True
        # The CPU's only work is many small eigenproblems, one to a thread.
        torch.set_num_threads(1)
    # Better to fail here than after the last step.
    for folder in (work, arguments.output):
        folder.mkdir(parents=True, exist_ok=True)
    states = [resume_or_begin(recipe, work, device) for recipe in arguments.parsed]
    taught = any(state.recipe.distil for state in states)
    teacher = load_teacher(work, device) if taught else None
    library = Library(
        arguments.pictures, work / "cache", arguments.fonts, arguments.drawings, arguments.hold_out
    )
    steps = arguments.steps or (None if arguments.minutes else DEFAULT_STEPS)
    students = enrol(states, library, teacher.network if teacher else None, device)
    saved = time.monotonic()
    for _ in train(students, Length(steps, arguments.minutes), device):
        if time.monotonic() - saved > SECONDS_BETWEEN_SAVES:
            for state in states:
                save_and_report(state, library, work)
            saved = time.monotonic()
    for state, text in zip(states, arguments.recipes, strict=True):
        save_and_report(state, library, work)
        commands = [command_for(text, state.steps, arguments)]
        if teacher and state.recipe.distil:
            commands.insert(0, command_for("teacher", teacher.steps, arguments))
        write_model(state, commands, arguments)


def main() -> int:
    # By default, more than eight streams queue behind one another.
    os.environ.setdefault("CUDA_DEVICE_MAX_CONNECTIONS", "32")
    try:
        run(parse_arguments())
    except (TrainingError, OSError) as error:
        print(f"train.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("train.py: stopped; the same command goes on from the last save", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
