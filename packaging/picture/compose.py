"""Draws the manual's pictures. Needs Pillow, rsvg-convert, DejaVu Sans, and upshade on the PATH."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"
FRAME = (960, 540)
DETAIL = (210, 165, 390, 300)
COLOUR_DETAIL = (115, 95, 185, 155)
GAP = 6
CAPTION = 30

# Pictures by their captions.
Panels = dict[str, Image.Image]


def halved_scene(folder: Path) -> Image.Image:
    path = folder / "scene.png"
    subprocess.run(
        ["rsvg-convert", "-w", str(FRAME[0]), "-o", path, HERE / "scene.svg"], check=True
    )
    return Image.open(path).convert("RGB").reduce(2)


def upscale(model: str, path: Path) -> Image.Image:
    result = path.with_name(f"{model}.png")
    subprocess.run(["upshade", "upscale", model, path, result, "--cpu"], check=True)
    return Image.open(result).convert("RGB")


def magnified(picture: Image.Image, box: tuple[int, int, int, int], zoom: int) -> Image.Image:
    part = picture.crop(box)
    return part.resize((zoom * part.width, zoom * part.height), Image.Resampling.NEAREST)


def enlargements(video: Image.Image, folder: Path) -> Panels:
    video.save(folder / "video.png")
    ours = upscale("small", folder / "video.png")
    frame = ours.copy()
    ImageDraw.Draw(frame).rectangle(DETAIL, outline="white", width=3)
    plain = video.resize(FRAME, Image.Resampling.LANCZOS)
    return {
        "A frame": frame.reduce(2),
        "Enlarged by Lanczos3": magnified(plain, DETAIL, 2),
        "Enlarged by upshade": magnified(ours, DETAIL, 2),
    }


def colours(video: Image.Image, folder: Path) -> Panels:
    original = video.copy()
    left, _, right, bottom = COLOUR_DETAIL
    draw = ImageDraw.Draw(original)
    draw.rectangle((left, bottom - 17, right, bottom), "black")
    draw.text((left + 5, bottom - 16), "Red text", "red", ImageFont.truetype("DejaVuSans.ttf", 13))
    path = folder / "video.jpg"
    original.save(path, quality=100, subsampling="4:2:0")
    pictures = {
        "The original": original,
        "With 4:2:0 colour": Image.open(path).convert("RGB"),
        "Restored by small-chroma": upscale("small-chroma", path),
    }
    return {caption: magnified(picture, COLOUR_DETAIL, 4) for caption, picture in pictures.items()}


def write_sheet(panels: Panels, name: str) -> None:
    width = GAP + sum(panel.width + GAP for panel in panels.values())
    height = CAPTION + max(panel.height for panel in panels.values()) + GAP
    sheet = Image.new("RGB", (width, height), "#1e1b26")
    font = ImageFont.truetype("DejaVuSans.ttf", 17)
    left = GAP
    for caption, panel in panels.items():
        ImageDraw.Draw(sheet).text((left + 2, CAPTION / 2), caption, "white", font, anchor="lm")
        sheet.paste(panel, (left, CAPTION))
        left += panel.width + GAP
    sheet.save(DOCS / name, optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        video = halved_scene(folder)
        write_sheet(enlargements(video, folder), "before-after.png")
        write_sheet(colours(video, folder), "chroma.png")


if __name__ == "__main__":
    main()
