"""One line of the table of goals."""


def _figure(value, unit):
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def row(measure, ours, peer, unit, most=None, least=None):
    ratio = ours / peer
    goal, met = (f"at most {most}", ratio <= most) if most else (f"at least {least}", ratio >= least)
    cells = (measure, _figure(ours, unit), _figure(peer, unit), f"{ratio:.2f}", goal, "yes" if met else "NO")
    return f"| {' | '.join(cells)} |"
