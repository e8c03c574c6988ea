"""The reasoning of a turn, at a glance."""

import math
from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from assistant.belief.network import log_sum
from assistant.cli.terminal import printable, results, say
from assistant.engine.turn import Turn
from assistant.hearing.word_weights import Expectation
from assistant.understanding.request import Verdict

_COLOURS = {Verdict.REQUIRED: "green", Verdict.MISSING: "yellow", Verdict.SPURIOUS: "red", Verdict.OPTIONAL: "cyan"}
_ROWS = 4
_QUIETEST_DB = -60


def bar(share: float, width: int = 8) -> str:
    filled = round(min(1.0, max(0.0, share)) * width)
    return "█" * filled + "·" * (width - filled)


def level_meter(level: float) -> str:
    decibels = max(_QUIETEST_DB, 20 * math.log10(level + 1e-9))
    return f"{bar(1 - decibels / _QUIETEST_DB, 20)} {decibels:3.0f} dB"


def show_turn(
    turn: Turn, expectation: Expectation | None = None, level: float | None = None, echo: bool = True
) -> None:
    """With an expectation for the next turn, the reasoning is shown too."""
    if turn.reasoning.nbest:
        if echo:
            say(f"you: {turn.heard}", "bold")
        if expectation:
            results.print(reasoning(turn, expectation, level))
    say(f"assistant: {turn.reply}", "bold green")


def reasoning(turn: Turn, expectation: Expectation, level: float | None) -> RenderableType:
    found = turn.reasoning
    total = log_sum(hypothesis.score for hypothesis in found.nbest)
    verdicts = Text("  ").join(
        Text(
            printable(f"{concept}: {verdict} {expected:.2f}").replace(" ", "\N{NO-BREAK SPACE}"),
            _COLOURS.get(verdict, "dim"),
        )
        for concept, (verdict, expected) in found.concepts.items()
        if verdict != Verdict.UNNECESSARY
    )
    rows: dict[str, RenderableType | None] = {
        "level": None if level is None else Text(level_meter(level)),
        "N-best": _shares((h.text or "(silence)", math.exp(h.score - total)) for h in found.nbest),
        "like": _shares(found.likeness.items()) if found.likeness else None,
        "goals": _shares(found.goals.items()) if found.goals else None,
        "concepts": verdicts or None,
        "states": _shares(found.states),
        "decided by": Text(", ".join(f"{name} {lead:+.1f}" for name, lead in list(found.deciding.items())[:_ROWS])),
        "gate": Text("; ".join(found.reasons)),
        "boosted": Text(printable(_boosted(expectation))),
    }
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim")
    for name, content in rows.items():
        if content:
            table.add_row(name, content)
    return Panel(table, title=turn.act, title_align="left", border_style="dim")


def _shares(entries: Iterable[tuple[str, float]]) -> RenderableType:
    shown = [entry for index, entry in enumerate(entries) if index < 2 or (index < _ROWS and entry[1] >= 0.005)]
    return Group(*(Text.assemble((bar(share), "cyan"), f" {share:4.0%} ", printable(name)) for name, share in shown))


def _boosted(expectation: Expectation) -> str:
    values = [
        f"{value} {weight:.0%}"
        for weights in expectation.boosted.values()
        for value, weight in list(weights.items())[:6]
    ]
    prompt = [f"answers for '{expectation.prompt}'"] if expectation.prompt else []
    return ", ".join(prompt + values) or "nothing"
