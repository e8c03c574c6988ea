"""Draws a goal's network as SVG."""

import graphlib
from collections import defaultdict
from html import escape

from assistant.belief.network import GOAL, Network

_WIDTH, _HEIGHT, _GAP_X, _GAP_Y = 190, 24, 56, 8
_LONGEST_LABEL = 21


def network_svg(goal: str, network: Network) -> str:
    """Left to right, each node one column past its parents. A concept shows its range of P(concept | goal, parents)."""
    places, rows = {}, defaultdict[int, int](int)
    depth: dict[str, int] = {}
    for name in graphlib.TopologicalSorter({n: node.parents for n, node in network.nodes.items()}).static_order():
        depth[name] = 1 + max((depth[parent] for parent in network.nodes[name].parents), default=-1)
    for name in sorted(network.nodes, key=depth.__getitem__):
        row = max(rows.values(), default=0) if depth[name] > 1 else rows[depth[name]]  # clear of the goal's arcs
        places[name], rows[depth[name]] = (depth[name] * (_WIDTH + _GAP_X), row * (_HEIGHT + _GAP_Y)), row + 1
    height, width = max(rows.values()) * (_HEIGHT + _GAP_Y), len(rows) * (_WIDTH + _GAP_X) - _GAP_X
    places[GOAL] = 0, (height - _HEIGHT - _GAP_Y) // 2
    arcs = (
        _arc(places[parent], places[name], parent != GOAL)
        for name, node in network.nodes.items()
        for parent in node.parents
    )
    boxes = (_box(places[name], goal if name == GOAL else name, _chance(network, name)) for name in network.nodes)
    drawn = "".join((*arcs, *boxes))
    size = f'width="{width + 2}" viewBox="-1 -1 {width + 2} {height}"'
    return f'<svg role="img" aria-label="{escape(goal)}" {size}>{drawn}</svg>'


def _chance(network: Network, name: str) -> str:
    node = network.nodes[name]
    given = sorted({f"{node.expect(setting):.2f}" for setting in node.settings() if GOAL in setting})
    return "\N{EN DASH}".join(dict.fromkeys(given[:1] + given[-1:]))


def _arc(start: tuple[int, int], end: tuple[int, int], between_concepts: bool) -> str:
    (x1, y1), (x2, y2) = (start[0] + _WIDTH, start[1] + _HEIGHT // 2), (end[0], end[1] + _HEIGHT // 2)
    curve = f"M{x1} {y1}C{x1 + 30} {y1} {x1 + 20} {y2} {x1 + _GAP_X - 6} {y2}H{x2}m-6 -3l6 3l-6 3"
    return f'<path d="{curve}" class="{"linked" if between_concepts else "arc"}"/>'


def _box(place: tuple[int, int], name: str, chance: str) -> str:
    (x, y), label = place, name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"
    return (
        f'<g class="{"concept" if chance else "goal"}"><title>{escape(name)}</title>'
        f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="12"/>'
        f'<text x="{x + 10}" y="{y + 16}">{escape(label)}</text>'
        f'<text x="{x + _WIDTH - 10}" y="{y + 16}" text-anchor="end" class="dim">{chance}</text></g>'
    )
