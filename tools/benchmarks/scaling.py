"""Prints how upshade's time and memory grow with a network's depth and with a picture's size."""

from running import files_of, run_upshade

COMMANDS = [
    *(
        f"export {depth}x32.pickle --math {math}"
        for math in ("fp16", "dp4a", "matrix")
        for depth in (8, 80)
    ),
    *(f"upscale {depth}x32.pickle 1080p.png out.png --cpu" for depth in (8, 80)),
    *(f"upscale small {size}.png out.png --cpu" for size in ("1080p", "4k", "8k")),
]


if __name__ == "__main__":
    with files_of("large_files.py") as folder:
        for command in COMMANDS:
            print(f"{command:48} {run_upshade(*command.split(), folder=folder)}", flush=True)
