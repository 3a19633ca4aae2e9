#!/usr/bin/env python3
"""Trains 2x models and chroma models on a folder of pictures and writes upshade's model files.

Run the same command again to go on after a stop. See docs/training.md.
"""

import argparse
import os
import shlex
import sys
import time
from pathlib import Path

import torch

from training.atlas import Atlases
from training.checkpoint import Checkpoint
from training.errors import TrainingError
from training.files import write_whole
from training.library import Library
from training.model_file import Credit, model_text
from training.recipes import RECIPES, Recipe, parse_recipe
from training.schedule import Length, train
from training.scores import score
from training.student import enrol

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
        arguments.recipes = [(text, parse_recipe(text)) for text in arguments.recipes]
    except TrainingError as error:
        parser.error(str(error))
    if len({recipe.name for _, recipe in arguments.recipes}) < len(arguments.recipes):
        parser.error("two recipes have one name; add :name=OTHER to one")
    if not arguments.steps and not arguments.minutes:
        arguments.steps = DEFAULT_STEPS
    return arguments


def command_for(recipe_text: str, arguments: argparse.Namespace) -> str:
    """Paths are left out: they mean nothing on another machine."""
    return (
        f"models/train.py {shlex.quote(recipe_text)} --pictures DIR"
        f" --hold-out {arguments.hold_out} --drawings {arguments.drawings}"
    )


def resume_or_begin(recipe: Recipe, command: str, work: Path, device: torch.device) -> Checkpoint:
    path = work / f"{recipe.name}.pt"
    if not path.exists():
        return Checkpoint.begin(path, recipe, command, device)
    state = Checkpoint.load(path, device)
    if state.recipe != recipe:
        raise TrainingError(f"{path}: made with other settings; delete it or choose another name")
    if state.finished:
        print(f"{path}: already finished; delete it to train again", file=sys.stderr)
    else:
        print(f"{path}: resuming at {state.progress:.0%}", file=sys.stderr)
    return state


def load_teacher(work: Path, device: torch.device) -> Checkpoint:
    path = work / "teacher.pt"
    if path.exists() and (teacher := Checkpoint.load(path, device)).finished:
        return teacher
    raise TrainingError(
        f"{path}: no finished teacher; train 'teacher' first, by itself, or set distil=0"
    )


def save_and_report(state: Checkpoint, library: Library) -> None:
    state.save()
    scores = score(state.exported_layers(), state.recipe, library)
    figures = "".join(f"  {name} {value:.3f}" for name, value in scores.items())
    place = f"{min(state.progress, 1):4.0%} step {state.steps}"
    print(f"{state.recipe.name:12} {place}{figures}", file=sys.stderr)


def write_model(
    state: Checkpoint, teacher: Checkpoint | None, arguments: argparse.Namespace
) -> None:
    lineage = [teacher, state] if teacher and state.recipe.taught else [state]
    commands = " && ".join(f"{stage.command} --steps {stage.steps}" for stage in lineage)
    notice = f"{arguments.credit} Training: {commands}".strip()
    credit = Credit(arguments.author, arguments.licence, notice)
    path = arguments.output / f"{state.recipe.name}.json"
    write_whole(path, model_text(state.exported_layers(), state.recipe, credit).encode())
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
    states = [
        resume_or_begin(recipe, command_for(text, arguments), work, device)
        for text, recipe in arguments.recipes
    ]
    teacher = load_teacher(work, device) if any(state.recipe.taught for state in states) else None
    library = Library(
        arguments.pictures, work / "cache", arguments.fonts, arguments.drawings, arguments.hold_out
    )
    students = enrol(states, Atlases(library, device), teacher)
    saved = time.monotonic()
    for _ in train(students, Length(arguments.steps, arguments.minutes), device):
        if time.monotonic() - saved > SECONDS_BETWEEN_SAVES:
            for state in states:
                save_and_report(state, library)
            saved = time.monotonic()
    for state in states:
        save_and_report(state, library)
        write_model(state, teacher, arguments)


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
