"""What a stopped run goes on from. The optimiser's averages take a moment to rebuild."""

import dataclasses
import io
import pickle
from dataclasses import dataclass
from pathlib import Path

import torch

from .errors import TrainingError
from .files import write_whole
from .network import Upscaler
from .recipes import Recipe


@dataclass
class Checkpoint:
    recipe: Recipe
    network: Upscaler
    steps: int = 0
    # From 0 to 1 along the schedule.
    progress: float = 0.0

    @property
    def finished(self) -> bool:
        return self.progress > 1 - 1e-9

    @staticmethod
    def begin(recipe: Recipe, device: torch.device) -> "Checkpoint":
        torch.manual_seed(recipe.seed)
        return Checkpoint(recipe, Upscaler(recipe).to(device))

    @staticmethod
    def load(path: Path, device: torch.device) -> "Checkpoint":
        try:
            stored = torch.load(path, map_location=device, weights_only=True)
            recipe = Recipe(**stored["recipe"])
            network = Upscaler(recipe).to(device)
            network.load_state_dict(stored["weights"])
            return Checkpoint(recipe, network, stored["steps"], stored["progress"])
        except (pickle.UnpicklingError, EOFError, RuntimeError, LookupError, TypeError) as error:
            raise TrainingError(
                f"{path}: not a checkpoint of this script; delete it to start again"
            ) from error

    def save(self, path: Path) -> None:
        buffer = io.BytesIO()
        stored = {
            "recipe": dataclasses.asdict(self.recipe),
            "weights": self.network.state_dict(),
            "steps": self.steps,
            "progress": self.progress,
        }
        torch.save(stored, buffer)
        write_whole(path, buffer.getvalue())
