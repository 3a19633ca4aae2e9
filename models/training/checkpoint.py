"""What a stopped run goes on from. It omits the optimiser, whose averages soon rebuild."""

import dataclasses
import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

import torch

from .chroma_network import ChromaLayers, ChromaUpscaler
from .errors import TrainingError
from .files import write_whole
from .network import Convolution, Upscaler
from .recipes import Recipe

Network = Upscaler | ChromaUpscaler
Layers = list[Convolution] | ChromaLayers


def network_for(recipe: Recipe) -> Network:
    return ChromaUpscaler(recipe) if recipe.colour == "chroma" else Upscaler(recipe)


@dataclass
class Checkpoint:
    path: Path
    recipe: Recipe
    network: Network
    # What began the run, without --steps.
    command: str
    steps: int = 0
    # From 0 to 1 along the schedule.
    progress: float = 0.0

    @property
    def finished(self) -> bool:
        return self.progress > 1 - 1e-9

    @torch.no_grad()
    def exported_layers(self) -> Layers:
        return self.network.convolutions(on_grid=self.recipe.int8 > 0)

    @staticmethod
    def begin(path: Path, recipe: Recipe, command: str, device: torch.device) -> "Checkpoint":
        torch.manual_seed(recipe.seed)
        return Checkpoint(path, recipe, network_for(recipe).to(device), command)

    @staticmethod
    def load(path: Path, device: torch.device) -> "Checkpoint":
        content = io.BytesIO(path.read_bytes())
        try:
            # PyTorch writes checksums but does not read them.
            if damaged := zipfile.ZipFile(content).testzip():
                raise zipfile.BadZipFile(damaged)
            content.seek(0)
            stored = torch.load(content, map_location="cpu", weights_only=True)
            recipe = Recipe(**stored.pop("recipe"))
            network = network_for(recipe)
            network.load_state_dict(stored.pop("weights"))
            state = Checkpoint(path, recipe, network, **stored)
        # The type of the error depends on where the damage is.
        except Exception as error:
            raise TrainingError(
                f"{path}: damaged, or not a checkpoint of this script; delete it to start again"
            ) from error
        network.to(device)
        return state

    def save(self) -> None:
        buffer = io.BytesIO()
        stored = {
            "recipe": dataclasses.asdict(self.recipe),
            "weights": self.network.state_dict(),
            "command": self.command,
            "steps": self.steps,
            "progress": self.progress,
        }
        torch.save(stored, buffer)
        write_whole(self.path, buffer.getvalue())
