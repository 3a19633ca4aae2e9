"""What to train: the built-in models' recipes, and changes to them from the command line."""

import dataclasses
import re
from dataclasses import dataclass

from .errors import TrainingError


@dataclass(frozen=True)
class Recipe:
    """docs/training.md explains each setting."""

    name: str
    widths: tuple[int, ...]
    colour: str = "luma"
    last_kernel: int = 3
    expansion: int = 0
    rate: float = 0.004
    decay: float = 0.04
    batch: int = 32
    generated: float = 0.12
    cels: float = 0.2
    enlarged: float = 0.4
    blurred: float = 0.0
    box: float = 0.85
    compressed: float = 0.0
    patterns: float = 0.01
    distil: float = 0.7
    lanczos: float = 0.0
    int8: float = 0.3
    seed: int = 1

    @property
    def channels(self) -> int:
        return 1 if self.colour == "luma" else 3

    @property
    def taught(self) -> bool:
        return self.distil > 0


def chroma_recipe(name: str, widths: tuple[int, ...]) -> Recipe:
    return Recipe(
        name,
        widths,
        "chroma",
        expansion=2,
        rate=0.006,
        generated=0.17,
        cels=0.25,
        enlarged=0.2,
        blurred=0.9,
        compressed=0.25,
        distil=0,
        int8=0,
    )


RECIPES = {
    recipe.name: recipe
    for recipe in (
        Recipe("tiny", (8,) * 5, last_kernel=1, decay=0.12, enlarged=0.3, int8=0.6),
        Recipe("small", (16,) * 5, decay=0.03, enlarged=0.14),
        Recipe("large", (32,) * 5, rate=0.003, decay=0.01, batch=48),
        Recipe("small-rgb", (16,) * 5, "rgb", decay=0.02, enlarged=0.12, patterns=0.005, distil=0),
        Recipe("small-clean", (16,) * 5, box=0, compressed=0.7, distil=0),
        Recipe("large-clean", (32,) * 5, rate=0.003, box=0, compressed=0.7, distil=0),
        Recipe("small-sharp", (16,) * 5, enlarged=0.8, blurred=1, box=1, distil=0),
        chroma_recipe("tiny-chroma", (8, 8, 4)),
        chroma_recipe("small-chroma", (16, 16, 8)),
        Recipe("teacher", (64,) * 9, rate=0.003, decay=0.01, distil=0, int8=0),
    )
}

SHARES = (
    "generated",
    "cels",
    "enlarged",
    "blurred",
    "box",
    "compressed",
    "patterns",
    "decay",
    "distil",
    "lanczos",
    "int8",
)


def check(recipe: Recipe) -> None:
    rules = {
        "name is letters, digits, '.', '-' and '_'": re.fullmatch(r"\w[\w.-]*", recipe.name),
        "colour is luma, rgb or chroma": recipe.colour in {"luma", "rgb", "chroma"},
        "last_kernel is 1 or 3": recipe.last_kernel in {1, 3},
        "widths, batch and rate are above 0": min(*recipe.widths, recipe.batch, recipe.rate) > 0,
        "expansion and seed are 0 or more": min(recipe.expansion, recipe.seed) >= 0,
        "rate is below 1": recipe.rate < 1,
        "the teacher is a luma model": recipe.name != "teacher" or recipe.colour == "luma",
        "an rgb model has distil=0 and compressed=0": recipe.colour != "rgb"
        or recipe.distil == recipe.compressed == 0,
        "a chroma model has distil=0, int8=0 and two widths or more": recipe.colour != "chroma"
        or (recipe.distil == recipe.int8 == 0 and len(recipe.widths) > 1),
    } | {f"{share} is from 0 to 1": 0 <= getattr(recipe, share) <= 1 for share in SHARES}
    for rule, holds in rules.items():
        if not holds:
            raise TrainingError(f"{recipe.name}: expected that {rule}")


def parse_recipe(text: str) -> Recipe:
    """Reads `small`, or `small:name=mine,widths=16-16-16`."""
    base, _, changes = text.partition(":")
    if base not in RECIPES:
        raise TrainingError(f"unknown recipe '{base}'; expected one of {', '.join(RECIPES)}")
    recipe = RECIPES[base]
    types = {field.name: field.type for field in dataclasses.fields(Recipe)}
    for change in filter(None, changes.split(",")):
        key, _, value = change.partition("=")
        if key not in types:
            raise TrainingError(f"unknown setting '{key}'; expected one of {', '.join(types)}")
        convert = types[key]
        assert callable(convert)
        try:
            parsed = tuple(map(int, value.split("-"))) if key == "widths" else convert(value)
        except ValueError as error:
            raise TrainingError(f"{text}: '{value}' is no value for {key}") from error
        recipe = dataclasses.replace(recipe, **{key: parsed})  # type: ignore[arg-type]
    check(recipe)
    return recipe
