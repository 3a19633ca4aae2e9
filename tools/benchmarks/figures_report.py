"""The table and the chart of figures.py."""

from html import escape

from figures_results import Row, Shader

BASELINE = "Published, fastest form"
# The chart's bars. Their colours stay apart for colour-blind readers.
COLOURS = {
    BASELINE: "#777777",
    "Plain `export`": "#0072b2",
    "`dp4a`": "#e69f00",
    "`matrix`": "#009e73",
}
# In pixels.
WIDTH = 800
MARGIN = 16
BARS_LEFT = 180
LONGEST_BAR = 500
LINE = 18


def times(shader: Shader) -> str:
    return "failed" if shader.error else f"{shader.typical_ms:.2f} / {shader.worst_ms:.2f}"


def cells_of(row: Row) -> list[str]:
    baseline, plain = row.baseline(), row.ours[0]
    theirs = speed = ""
    if baseline:
        theirs = f"{times(baseline)} ({baseline.path.stem})"
    if baseline and not plain.error:
        typical = baseline.typical_ms / plain.typical_ms
        speed = f"{typical:.1f}x / {baseline.worst_ms / plain.worst_ms:.1f}x"
    return [row.name, theirs, times(plain), speed, *map(times, row.ours[1:])]


def table(rows: list[Row], caption: str) -> str:
    plain, *others = (shader.name for shader in rows[0].ours)
    head = ["Model", BASELINE, plain, "Speed-up", *others]
    lines = [f"| {' | '.join(cells)} |" for cells in [head, *map(cells_of, rows)]]
    lines.insert(1, "|---" * len(head) + "|")
    lowest = []
    for column in zip(*(row.ours for row in rows), strict=True):
        if decibels := [shader.psnr_db for shader in column if not shader.error]:
            lowest.append(f"{column[0].name} {min(decibels):.1f}")
    return (
        f"{caption}. Times are in ms, typical / worst.\n\n"
        + "\n".join(lines)
        + f"\n\nThe lowest PSNR against the CPU, in dB: {', '.join(lowest)}.\n"
    )


def chroma_table(times: dict[str, float]) -> str:
    rows = "".join(f"| {name} | {ms:.2f} |\n" for name, ms in times.items())
    return f"\n| Chroma shader | ms |\n|---|---|\n{rows}"


def text(x: float, y: float, words: str) -> str:
    """On the line whose top is `y`."""
    return f'<text x="{x:.1f}" y="{y + 12}">{escape(words.replace("`", ""))}</text>'


def bar(x: float, y: float, length: float, colour: str, opacity: float = 1) -> str:
    place = f'x="{x:.1f}" y="{y}" width="{length:.1f}" height="{LINE - 3}"'
    return f'<rect {place} fill="{colour}" opacity="{opacity}"/>'


def bars_of(row: Row) -> dict[str, Shader]:
    """None for a row that has nothing to be compared with."""
    baseline = row.baseline()
    if not baseline:
        return {}
    ours = {each.name: each for each in row.ours if each.name in COLOURS and not each.error}
    return {BASELINE: baseline} | ours


def chart(rows: list[Row], caption: str) -> str:
    groups = {row.name: bars for row in rows if (bars := bars_of(row))}
    shown = [shader for bars in groups.values() for shader in bars.values()]
    longest_ms = max((max(each.typical_ms, each.worst_ms) for each in shown), default=1)
    scale = LONGEST_BAR / longest_ms

    title = "Milliseconds for a frame, typical (solid) / worst (pale). Shorter is better."
    parts = [text(MARGIN, MARGIN, title), text(MARGIN, MARGIN + LINE, caption)]
    x, y = BARS_LEFT, MARGIN + 3 * LINE
    for name, colour in COLOURS.items():
        if any(name in bars for bars in groups.values()):
            parts += [bar(x, y, LINE - 3, colour), text(x + LINE + 2, y, name)]
            x += 2 * LINE + 7 * len(name)
    y += 2 * LINE
    for model, bars in groups.items():
        parts.append(text(MARGIN, y, model))
        for name, shader in bars.items():
            typical, worst = scale * shader.typical_ms, scale * shader.worst_ms
            parts += [
                bar(BARS_LEFT, y, worst, COLOURS[name], opacity=0.35),
                bar(BARS_LEFT, y, typical, COLOURS[name]),
                text(BARS_LEFT + max(typical, worst) + 6, y, times(shader)),
            ]
            y += LINE
        y += LINE
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y}" '
            f'viewBox="0 0 {WIDTH} {y}" font-family="sans-serif" font-size="13">',
            f"<title>{escape(title)}</title>",
            '<rect width="100%" height="100%" fill="white"/>',
            *parts,
            "</svg>\n",
        ]
    )
