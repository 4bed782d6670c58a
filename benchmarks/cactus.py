"""A cactus plot as SVG: how many puzzles each solver settles within a time."""
import math

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 720, 420, 70, 700, 20, 370
SHORTEST = 0.001
STYLES = ('stroke="#555" stroke-dasharray="6 4"', 'stroke="#0072b2"', 'stroke="#d55e00"')


def plot(times: dict[str, list[float]], limit: float) -> str:
    puzzles = max(map(len, times.values()))

    def x(count: int) -> float:
        return LEFT + (RIGHT - LEFT) * count / puzzles

    def y(seconds: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * math.log(max(seconds, SHORTEST) / SHORTEST) / math.log(limit / SHORTEST)

    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" '
             f'font-size="13"><rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>']
    for seconds in (10.0 ** power for power in range(-3, math.floor(math.log10(limit)) + 1)):
        parts.append(f'<path d="M{LEFT} {y(seconds):.1f}H{RIGHT}" stroke="#ddd"/>'
                     f'<text x="{LEFT - 8}" y="{y(seconds) + 4:.1f}" text-anchor="end">{seconds:g} s</text>')
    for count in range(0, puzzles + 1, 50 if puzzles > 100 else 5):
        parts.append(f'<text x="{x(count):.1f}" y="{BOTTOM + 18}" text-anchor="middle">{count}</text>')
    parts.append(f'<text x="{(LEFT + RIGHT) / 2}" y="{BOTTOM + 40}" text-anchor="middle">'
                 f'puzzles settled within that time, of {puzzles}</text>')
    for place, (name, style) in enumerate(zip(times, STYLES)):
        settled = sorted(seconds for seconds in times[name] if seconds <= limit)
        points = ' '.join(f'{x(count):.1f},{y(seconds):.1f}' for count, seconds in enumerate(settled, 1))
        legend = TOP + 16 + 18 * place
        parts.append(f'<g fill="none" stroke-width="2" {style}><polyline points="{points}"/>'
                     f'<path d="M{LEFT + 10} {legend - 4}h30"/></g>'
                     f'<text x="{LEFT + 48}" y="{legend}">{name}: {len(settled)}</text>')
    return '\n'.join([*parts, '</svg>\n'])
