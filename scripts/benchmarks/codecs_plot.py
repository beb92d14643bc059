"""Draws packed size against cycles as an SVG picture."""

import math
from dataclasses import dataclass

LEFT, RIGHT, TOP, BOTTOM = 60, 700, 20, 380
FEWEST_CYCLES, MOST_CYCLES = 10, 1000
CYCLE_MARKS = (10, 20, 50, 100, 200, 500, 1000)
OUR_COLOR, PEER_COLOR = "#0b5cad", "#666"


@dataclass
class Point:
    name: str
    cycles_per_byte: float
    percent: float


@dataclass
class Axes:
    least_percent: int
    most_percent: int

    def x(self, cycles_per_byte: float) -> int:
        share = math.log(cycles_per_byte / FEWEST_CYCLES, MOST_CYCLES / FEWEST_CYCLES)
        return round(LEFT + share * (RIGHT - LEFT))

    def y(self, percent: float) -> int:
        share = (percent - self.least_percent) / (self.most_percent - self.least_percent)
        return round(BOTTOM - share * (BOTTOM - TOP))


def text(x: int, y: int, words: str, anchor: str, color: str = "#000") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{color}">{words}</text>'


def grid(axes: Axes) -> list[str]:
    parts = []
    for cycles in CYCLE_MARKS:
        parts.append(f'<path d="M{axes.x(cycles)} {TOP}V{BOTTOM}" stroke="#e4e4e4"/>')
        parts.append(text(axes.x(cycles), BOTTOM + 18, str(cycles), "middle"))
    for percent in range(axes.least_percent, axes.most_percent + 1):
        parts.append(f'<path d="M{LEFT} {axes.y(percent)}H{RIGHT}" stroke="#e4e4e4"/>')
        parts.append(text(LEFT - 8, axes.y(percent) + 4, f"{percent}%", "end"))
    caption = "Packed size against 6502 cycles a byte; lower left is better"
    return [*parts, text((LEFT + RIGHT) // 2, BOTTOM + 42, caption, "middle")]


def marks(axes: Axes, points: list[Point], color: str, label_left: bool) -> list[str]:
    parts = []
    taken: list[tuple[int, int]] = []
    for point in sorted(points, key=lambda point: -point.cycles_per_byte):
        x, y = axes.x(point.cycles_per_byte), axes.y(point.percent)
        parts.append(f'<circle cx="{x}" cy="{y}" r="4" fill="{color}"/>')
        crowded = any(other_x - x < 120 and abs(other_y - y) < 12 for other_x, other_y in taken)
        taken.append((x, y))
        if label_left:
            parts.append(text(x - 8, y + 12, point.name, "end", color))
        else:
            parts.append(text(x + 8, y + (-10 if crowded else 4), point.name, "start", color))
    return parts


def draw(ours: list[Point], peers: list[Point]) -> str:
    percents = [point.percent for point in ours + peers]
    axes = Axes(math.floor(min(percents) - 0.5), math.ceil(max(percents) + 0.5))
    front = " ".join(f"{axes.x(point.cycles_per_byte)},{axes.y(point.percent)}" for point in ours)
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="730" height="440"'
        ' font-family="sans-serif" font-size="13">',
        '<rect width="730" height="440" fill="#fff"/>',
        *grid(axes),
        f'<polyline points="{front}" fill="none" stroke="{OUR_COLOR}" stroke-width="2"/>',
        *marks(axes, peers, PEER_COLOR, label_left=False),
        *marks(axes, ours, OUR_COLOR, label_left=True),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"
