"""One model in training: its loss, its schedule and its step."""

import torch
from torch import Tensor

from .atlas import Atlases
from .checkpoint import Checkpoint
from .patches import MARGIN, Mix, Pool, inner
from .pictures import SIDE
from .resample import LANCZOS3, PLAYER_SHRINK
from .soap import Soap

WARM_UP_STEPS = 300
# Keeps half-precision gradients clear of underflow.
LOSS_SCALE = 4
# A patch this close to the truth (45 dB) gains no more weight by getting closer.
SMALL_ERROR = 3e-5
# Chroma comes closer: 53 dB.
SMALL_CHROMA_ERROR = 5e-6


def mean_square(error: Tensor) -> Tensor:
    return error.square().mean((1, 2, 3))


class Student:
    """On a GPU each has a stream and a graph, since one small network cannot fill the device."""

    def __init__(self, state: Checkpoint, pool: Pool) -> None:
        device = pool.inputs.device
        self.state = state
        self.recipe = state.recipe
        self.pool = pool
        self.parameters = list(state.network.parameters())
        self.optimiser = Soap(self.parameters)
        self.first_step = state.steps
        # Kept on the device, so that a replayed graph moves on through the pool by itself.
        self.picks = torch.arange(self.recipe.batch, device=device)
        side = SIDE - 2 * MARGIN
        self.shrink = LANCZOS3.matrix(side, round(side * PLAYER_SHRINK), device)
        self.stream = torch.cuda.Stream() if device.type == "cuda" else None
        self.graph: torch.cuda.CUDAGraph | None = None
        self.int8 = False

    def loss(self, inputs: Tensor, targets: Tensor) -> Tensor:
        base, truth, taught = targets.unbind(1)
        output = base + inner(self.state.network.correction(inputs, self.int8))
        output = torch.nn.functional.hardtanh(output, 0, 1)
        error = output - truth.lerp(taught, self.recipe.distil)
        loss = mean_square(error)
        if self.recipe.lanczos:
            loss = loss.lerp(mean_square(self.shrink @ error @ self.shrink.T), self.recipe.lanczos)
        # With the truth as the target, this has the gradient of each patch's PSNR.
        small = SMALL_CHROMA_ERROR if self.recipe.colour == "chroma" else SMALL_ERROR
        difficulty = mean_square(output.detach() - truth) + small
        return (loss / difficulty).mean() * LOSS_SCALE

    def step(self) -> None:
        self.picks.add_(self.recipe.batch).remainder_(len(self.pool.inputs))
        inputs = self.pool.inputs.index_select(0, self.picks)
        loss = self.loss(inputs, self.pool.targets.index_select(0, self.picks))
        self.optimiser.step(torch.autograd.grad(loss, self.parameters))

    def capture(self) -> None:
        torch.cuda.synchronize()
        with torch.cuda.stream(self.stream):
            # cuDNN chooses its kernels in a step outside the graph.
            self.step()
        self.graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self.graph, stream=self.stream):
            self.step()

    def prepare(self, steps: int) -> None:
        """Sets the next `steps` up for the point that training has reached."""
        left = 1 - self.state.progress
        warmth = min(1, (self.state.steps - self.first_step + steps) / WARM_UP_STEPS)
        rate = self.recipe.rate * warmth * left
        self.optimiser.rate.fill_(rate)
        self.optimiser.decay(self.recipe.decay * rate * steps)
        was_int8, self.int8 = self.int8, left < self.recipe.int8
        if self.stream and (self.graph is None or self.int8 != was_int8):
            self.capture()

    def advance(self) -> None:
        if self.graph:
            with torch.cuda.stream(self.stream):
                self.graph.replay()
        else:
            self.step()
        self.state.steps += 1


def enrol(states: list[Checkpoint], atlases: Atlases, teacher: Checkpoint | None) -> list[Student]:
    # With the steps in the seed, a resumed run does not see the same patches again.
    torch.manual_seed(sum(state.recipe.seed + state.steps for state in states))
    mixes = dict.fromkeys(Mix.of(state.recipe) for state in states)
    pools = {mix: Pool(mix, atlases, teacher.network if teacher else None) for mix in mixes}
    return [Student(state, pools[Mix.of(state.recipe)]) for state in states]
