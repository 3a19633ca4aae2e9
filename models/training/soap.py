"""SOAP (Vyas and others, 2024): Adam in the eigenvectors of each matrix's gradient covariances.

A step only launches kernels, so a CUDA graph can hold it. The eigenvectors are found on CPU
threads while the GPU goes on stepping.
"""

from collections.abc import Sequence
from concurrent.futures import Executor, Future

import torch
from torch import Tensor

MOMENTUM = 0.95
MEMORY = 0.99


def eigenvectors(covariance: Tensor) -> Tensor:
    vectors: Tensor = torch.linalg.eigh(covariance.double()).eigenvectors
    return vectors.float()


class Axis:
    """The rows or the columns of one matrix."""

    def __init__(self, size: int, device: torch.device) -> None:
        self.covariance = torch.zeros(size, size, device=device)
        self.basis = torch.eye(size, device=device)
        self.next_basis: Future[Tensor] | None = None

    def observe(self, gradient: Tensor) -> None:
        self.covariance.addmm_(gradient, gradient.T, beta=MEMORY, alpha=1 - MEMORY)

    def turn(self) -> Tensor:
        """Adopts the next basis, and returns the rotation from the old one."""
        assert self.next_basis
        basis = self.next_basis.result().to(self.basis.device)
        rotation = basis.T @ self.basis
        self.basis.copy_(basis)
        return rotation


class Soap:
    def __init__(self, matrices: Sequence[Tensor]) -> None:
        device = matrices[0].device
        self.matrices = [matrix.detach() for matrix in matrices]
        self.axes = [(Axis(m.shape[0], device), Axis(m.shape[1], device)) for m in matrices]
        self.rate = torch.zeros((), device=device)
        # One buffer each for all the matrices, so that Adam's arithmetic is a few kernels.
        total = sum(matrix.numel() for matrix in matrices)
        self.gradient, self.mean, self.variance = torch.zeros(3, total, device=device)

    def split(self, flat: Tensor) -> list[Tensor]:
        parts = torch.split(flat, [matrix.numel() for matrix in self.matrices])
        return [part.view_as(matrix) for part, matrix in zip(parts, self.matrices, strict=True)]

    def step(self, gradients: Sequence[Tensor]) -> None:
        # Half precision can overflow.
        finite = torch.cat([gradient.flatten() for gradient in gradients]).nan_to_num(0, 0, 0)
        for gradient, rotated, (rows, columns) in zip(
            self.split(finite), self.split(self.gradient), self.axes, strict=True
        ):
            rows.observe(gradient)
            columns.observe(gradient.T)
            torch.mm(rows.basis.T @ gradient, columns.basis, out=rotated)
        self.mean.lerp_(self.gradient, 1 - MOMENTUM)
        self.variance.lerp_(self.gradient.square(), 1 - MEMORY)
        updates = self.mean / (self.variance.sqrt() + 1e-6) * self.rate
        for matrix, update, (rows, columns) in zip(
            self.matrices, self.split(updates), self.axes, strict=True
        ):
            matrix.addmm_(rows.basis @ update, columns.basis.T, alpha=-1)

    def decay(self, share: float) -> None:
        for matrix in self.matrices:
            matrix.mul_(1 - share)

    def start_refresh(self, threads: Executor) -> None:
        for pair in self.axes:
            for axis in pair:
                axis.next_basis = threads.submit(eigenvectors, axis.covariance.to("cpu", copy=True))

    def finish_refresh(self) -> None:
        for mean, variance, (rows, columns) in zip(
            self.split(self.mean), self.split(self.variance), self.axes, strict=True
        ):
            left, right = rows.turn(), columns.turn().T
            torch.mm(left @ mean, right, out=mean)
            torch.mm(left.square() @ variance, right.square(), out=variance)
