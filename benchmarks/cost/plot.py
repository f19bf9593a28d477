"""Bar charts as one small SVG, two to a row."""

from html import escape

PANEL_WIDTH, LABEL_WIDTH, BAR_WIDTH, LINE = 400, 160, 180, 22


def bar_charts(panels: dict[str, dict[str, float]], stressed: str) -> str:
    height = LINE * (max(map(len, panels.values())) + 2)
    shapes = ['<rect width="100%" height="100%" fill="white"/>']
    for number, (title, values) in enumerate(panels.items()):
        left, top = number % 2 * PANEL_WIDTH + LABEL_WIDTH, number // 2 * height + LINE
        shapes.append(f'<text x="{left}" y="{top}" font-weight="bold">{escape(title)}</text>')
        for line, (name, value) in enumerate(values.items(), 1):
            y, width = top + line * LINE, round(BAR_WIDTH * value / max(values.values()))
            colour = "#1f6feb" if name.startswith(stressed) else "#afb8c1"
            shapes += [
                f'<text x="{left - 8}" y="{y}" text-anchor="end">{escape(name)}</text>',
                f'<rect x="{left}" y="{y - 13}" width="{width}" height="16" fill="{colour}"/>',
                f'<text x="{left + width + 6}" y="{y}">{value:.0f}</text>',
            ]
    size = f'width="{2 * PANEL_WIDTH}" height="{(len(panels) + 1) // 2 * height}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([opening, *shapes, "</svg>\n"])
