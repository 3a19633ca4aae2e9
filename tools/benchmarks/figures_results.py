"""What figures.py finds out about each shader."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Shader:
    name: str
    path: Path
    least_db: float
    psnr_db: float = 0
    typical_ms: float = 0
    worst_ms: float = 0
    error: str = ""

    def summary(self) -> str:
        if self.error:
            return f"FAILED: {self.error}"
        return f"{self.typical_ms:.3f} / {self.worst_ms:.3f} ms, {self.psnr_db:.1f} dB"


@dataclass
class Row:
    """One network. The plain export is the first of `ours`."""

    name: str
    model: str
    theirs: list[Shader] = field(default_factory=list)
    ours: list[Shader] = field(default_factory=list)

    def shaders(self) -> list[Shader]:
        return self.theirs + self.ours

    def baseline(self) -> Shader | None:
        right = (shader for shader in self.theirs if not shader.error)
        return min(right, key=lambda shader: shader.typical_ms, default=None)
