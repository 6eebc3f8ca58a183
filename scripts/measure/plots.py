"""SVG plots of throughput against length: a panel for each case, with its ratios below it."""

import math
from dataclasses import dataclass
from html import escape

from results import Case
from tables import is_loss

# Middle tones on no background can be read on white and on black.
INK, PRIM, PEER, LOSS = "#78808a", "#2b83e6", "#c98500", "#e5484d"
SERIES = (  # the field of Times, its colour, and its dashes
    ("copy", INK, "2 4"),
    ("peer", PEER, "7 4"),
    ("prim", PRIM, "none"),
)
COLUMNS, WIDTH, HEIGHT, LEGEND = 3, 300, 300, 30
LEFT, RIGHT, TOP, BOTTOM = 58, 284, 30, 170  # a panel's curves
LEVEL_LINE, LONGEST_BAR = 242, 30  # its ratios; the longest bar is a factor of 2


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        fraction = (value - self.low) / ((self.high - self.low) or 1)
        return round(self.start + fraction * (self.end - self.start), 1)


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" {style}>{escape(words)}</text>'


def line(points: list[tuple[float, float]], colour: str, style: str) -> str:
    path = " ".join(f"{x},{y}" for x, y in points)
    return f'<polyline points="{path}" fill="none" stroke="{colour}" {style}/>'


def rule(y: float, opacity: float) -> str:
    return line([(LEFT - 12, y), (RIGHT + 12, y)], INK, f'stroke-opacity="{opacity}"')


def curve(points: list[tuple[float, float]], colour: str, dashes: str) -> str:
    return line(points, colour, f'stroke-width="2" stroke-dasharray="{dashes}"')


def throughputs(case: Case, series: str) -> dict[int, float]:
    """Logarithms of billions of items a second."""
    return {
        size: math.log10(times.n / getattr(times, series) / 1000)
        for size, times in sorted(case.items())
        if getattr(times, series)
    }


def curves(case: Case, x: Scale) -> list[str]:
    rates = [rate for name, _, _ in SERIES for rate in throughputs(case, name).values()]
    y = Scale(min(rates) - 0.1, max(rates) + 0.1, BOTTOM, TOP)
    steps = (1,) if y.high - y.low > 1.5 else (1, 2, 5)
    parts = []
    for power in range(math.floor(y.low), math.ceil(y.high)):
        for tick in (step * 10.0**power for step in steps):
            if y.low <= math.log10(tick) <= y.high:
                at = y(math.log10(tick))
                label = text(LEFT - 16, at + 4, f"{tick:g}", 'text-anchor="end"')
                parts += [rule(at, 0.3), label]
    for name, colour, dashes in SERIES:
        points = [(x(size), y(rate)) for size, rate in throughputs(case, name).items()]
        parts.append(curve(points, colour, dashes))
    return parts


def bars(case: Case, x: Scale) -> list[str]:
    """A loss by some factor is as long as a win by it."""
    parts = [
        rule(LEVEL_LINE, 1),
        text(LEFT - 16, LEVEL_LINE + 4, "1", 'text-anchor="end"'),
    ]
    for size, times in case.items():
        parts.append(text(x(size), BOTTOM + 16, f"2^{size}", 'font-size="10"'))
        if not times.peer:
            continue
        rise = round(LONGEST_BAR * max(-1, min(1, math.log2(times.ratio))), 1)
        fill = f'fill="{LOSS if is_loss(times) else PRIM if rise > 0 else INK}"'
        top = round(LEVEL_LINE - max(rise, 0), 1)
        parts.append(
            f'<rect x="{x(size) - 7:.1f}" y="{top}" width="14" height="{abs(rise)}" {fill}/>'
        )
        at = round(LEVEL_LINE - rise + (-4 if rise >= 0 else 12), 1)
        parts.append(text(x(size), at, f"{times.ratio:.2f}", f'font-size="11" {fill}'))
    return parts


def panel(name: str, case: Case, names_peer: bool) -> list[str]:
    x = Scale(min(case), max(case), LEFT, RIGHT)
    title = f"{name}, beside {case[max(case)].peer_name}" if names_peer else name
    heading = text((LEFT + RIGHT) / 2 - 10, TOP - 10, title, 'font-weight="bold"')
    return [heading, *curves(case, x), *bars(case, x)]


def legend(peer: str) -> list[str]:
    parts = []
    for i, (name, colour, dashes) in enumerate(reversed(SERIES)):
        x = 10 + 105 * i
        parts.append(curve([(x, 14), (x + 26, 14)], colour, dashes))
        parts.append(
            text(x + 32, 18, peer if name == "peer" else name, 'text-anchor="start"')
        )
    words = f"Lines: billions of items a second, by length. Bars: {peer}'s time over prim's."
    return [*parts, text(COLUMNS * WIDTH - 4, 18, words, 'text-anchor="end"')]


def plot(cases: dict[str, Case], has_one_peer: bool) -> str:
    first = next(iter(cases.values()))
    parts = legend(first[max(first)].peer_name if has_one_peer else "best peer")
    for i, (name, case) in enumerate(cases.items()):
        x, y = i % COLUMNS * WIDTH, LEGEND + i // COLUMNS * HEIGHT
        drawn = panel(name, case, not has_one_peer)
        parts += [f'<g transform="translate({x} {y})">', *drawn, "</g>"]
    width, height = COLUMNS * WIDTH, LEGEND + math.ceil(len(cases) / COLUMNS) * HEIGHT
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" '
        f'text-anchor="middle" fill="{INK}">'
    )
    return "\n".join([opening, *parts, "</svg>\n"])
