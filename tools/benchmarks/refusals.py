"""Prints how long upshade takes to refuse each hostile file, and with how much memory."""

from running import files_of, run_upshade


def commands_for(name: str) -> list[list[str]]:
    if name.endswith(".png"):
        return [["upscale", "tiny", name, "out.png", "--cpu"]]
    # The endless ones are valid GLSL.
    is_invalid_shader = name.endswith(".glsl") and not name.startswith("endless-")
    return [["export", name], ["validate", name]] if is_invalid_shader else [["export", name]]


if __name__ == "__main__":
    with files_of("hostile_files.py") as folder:
        for file in sorted(folder.iterdir()):
            for command in commands_for(file.name):
                print(
                    f"{command[0]:8} {file.name:28} {run_upshade(*command, folder=folder)}",
                    flush=True,
                )
