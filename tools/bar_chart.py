"""A chart of grouped horizontal bars, as SVG."""

from xml.sax.saxutils import escape

COLOURS = ["#d95f02", "#7570b3", "#1b9e77"]
WIDTH, LABEL_WIDTH, LONGEST_BAR, LINE_HEIGHT = 720, 130, 470, 14


def text(x: float, y: float, words: str) -> str:
    return f'<text x="{x:.0f}" y="{y + LINE_HEIGHT - 3:.0f}">{escape(words)}</text>'


def bar_chart(title: str, series: list[str], seconds: dict[str, list[float]]) -> str:
    """Each row of `seconds` has one value for each of the series."""
    scale = LONGEST_BAR / max(max(values) for values in seconds.values())
    parts = [text(10, 6, title)]
    y = 2 * LINE_HEIGHT
    for label, values in seconds.items():
        parts.append(text(10, y + LINE_HEIGHT, label))
        for name, colour, value in zip(series, COLOURS, values, strict=True):
            size = f'width="{value * scale:.1f}" height="{LINE_HEIGHT - 2}"'
            parts.append(f'<rect x="{LABEL_WIDTH}" y="{y}" {size} fill="{colour}"/>')
            parts.append(text(LABEL_WIDTH + value * scale + 5, y, f"{name} {value:.2f} s"))
            y += LINE_HEIGHT
        y += LINE_HEIGHT // 2
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y}" '
        'font-family="sans-serif" font-size="12"><rect width="100%" height="100%" fill="white"/>'
    )
    return "\n".join([head, *parts, "</svg>\n"])
