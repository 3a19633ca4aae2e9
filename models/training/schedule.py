"""Trains several models side by side, in rounds of steps."""

import math
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import torch

from .student import Student

# Between rounds the rate falls, the optimiser's bases turn and some patches are replaced.
SHORTEST_ROUND = 4
LONGEST_ROUND = 128


@dataclass(frozen=True)
class Length:
    """Of the whole schedule. Whichever runs out first ends it."""

    steps: int | None
    minutes: float | None

    def share(self, steps: int, seconds: float) -> float:
        return max(steps / (self.steps or math.inf), seconds / 60 / (self.minutes or math.inf))


def wait_for(device: torch.device) -> None:
    """The students' streams and the main one share tensors, and take turns with them."""
    if device.type == "cuda":
        torch.cuda.synchronize()


def train(students: list[Student], length: Length, device: torch.device) -> Iterator[None]:
    """Yields after every round, when the networks are at rest."""
    taken = 0
    # A new thread does not inherit PyTorch's limit on threads of its own.
    limit = (torch.get_num_threads(),)
    with ThreadPoolExecutor(initializer=torch.set_num_threads, initargs=limit) as threads:
        while active := [student for student in students if not student.state.finished]:
            started = time.monotonic()
            # The bases go stale fastest at the start.
            steps = min(LONGEST_ROUND, SHORTEST_ROUND + taken // 16)
            if length.steps:
                left = min(1 - student.state.progress for student in active)
                steps = min(steps, max(1, round(left * length.steps)))
            for student in active:
                student.prepare(steps)
            for student in active:
                student.optimiser.start_refresh(threads)
            wait_for(device)
            for _ in range(steps):
                for student in active:
                    student.advance()
            wait_for(device)
            for pool in dict.fromkeys(student.pool for student in active):
                pool.renew_part()
            for student in active:
                student.optimiser.finish_refresh()
            # The first round is mostly start-up.
            seconds = time.monotonic() - started if taken else 0
            taken += steps
            for student in active:
                student.state.progress += length.share(steps, seconds)
            yield
