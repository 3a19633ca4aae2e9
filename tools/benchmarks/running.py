"""The time and memory that one run of upshade takes."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PROGRAM = Path(os.environ.get("UPSHADE", Path(__file__).parents[2] / "build" / "upshade")).resolve()


@dataclass
class Run:
    status: int
    seconds: float
    megabytes: float
    last_line: str

    def __str__(self) -> str:
        figures = f"exit {self.status} {self.seconds:6.2f} s {self.megabytes:5.0f} MB"
        return f"{figures}  {self.last_line[:100]}"


@contextmanager
def files_of(script: str) -> Iterator[Path]:
    """The script runs apart, because a child's peak memory starts from its parent's."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, Path(__file__).with_name(script), folder], check=True)
        yield Path(folder)


def run_upshade(*arguments: str | Path, folder: Path) -> Run:
    start = time.monotonic()
    with subprocess.Popen(
        [PROGRAM, *arguments], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as child:
        assert child.stdout
        lines = child.stdout.read().decode(errors="replace").splitlines()
        _, status, usage = os.wait4(child.pid, 0)
    return Run(
        os.waitstatus_to_exitcode(status),
        time.monotonic() - start,
        usage.ru_maxrss * 1024 / 1e6,
        lines[-1] if lines else "",
    )
