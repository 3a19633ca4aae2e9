"""The blocks of an mpv user shader with their sizes."""

import math
import operator
import re
from dataclasses import dataclass

Size = tuple[int, int]
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


@dataclass
class Block:
    directives: list[tuple[str, str]]
    body: str

    def all(self, name: str) -> list[str]:
        return [value for key, value in self.directives if key == name]

    def one(self, name: str, default: str = "") -> str:
        return next(iter(self.all(name)), default)

    def numbers(self, name: str) -> list[int]:
        return [int(word) for word in self.one(name).split()]

    def output(self, picture: Size) -> Size:
        """For passes whose sizes depend on the picture's alone."""
        width, height = self.one("WIDTH", "HOOKED.w"), self.one("HEIGHT", "HOOKED.h")
        return evaluate(width, picture), evaluate(height, picture)

    def threads(self) -> Size:
        width, height = self.numbers("COMPUTE")[-2:]
        return width, height

    def workgroups(self, picture: Size) -> Size:
        width, height = self.output(picture)
        block = self.numbers("COMPUTE")
        return math.ceil(width / block[0]), math.ceil(height / block[1])


def evaluate(expression: str, picture: Size) -> int:
    stack: list[float] = []
    for word in expression.split():
        if word in OPERATORS:
            stack[-2:] = [OPERATORS[word](*stack[-2:])]
        else:
            stack.append(float(word) if word[0].isdigit() else picture[word.endswith(".h")])
    return round(stack[0])


def blocks_of(text: str) -> list[Block]:
    return [
        Block(re.findall(r"//!(\w+) *(.*)", head), body)
        for head, body in re.findall(r"((?:^//!.*\n)+)((?:^(?!//!).*\n)*)", text, re.MULTILINE)
    ]


def passes_of(text: str) -> list[Block]:
    return [block for block in blocks_of(text) if block.all("HOOK")]
