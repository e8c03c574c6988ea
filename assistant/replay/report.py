"""A replay as one HTML file that needs nothing else."""

import base64
import math
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path

from assistant.audio.recordings import encoded
from assistant.belief.network import Network, log_sum
from assistant.replay.drawing import network_svg
from assistant.replay.runner import Played, Replayed
from assistant.understanding.request import Verdict

_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; media-src data:">
<title>Replay: {summary}</title><style>{style}</style></head>
<body><h1>Replay</h1><p>{summary}</p>{dialogues}{networks}</body></html>
"""


def html_report(replayed: Sequence[Replayed], networks: Mapping[str, Mapping[str, Network]]) -> str:
    """`networks` are by domain and goal. The dialogues that failed come first, and open."""
    passed = sum(dialogue.passed for dialogue in replayed)
    return _PAGE.format(
        summary=f"{passed} of {len(replayed)} dialogues went as expected.",
        style=Path(__file__).with_name("report.css").read_text(encoding="utf-8"),
        dialogues="".join(
            _dialogue(dialogue, len(replayed) == 1) for dialogue in sorted(replayed, key=lambda d: d.passed)
        ),
        networks="".join(_networks(domain, by_goal) for domain, by_goal in networks.items()),
    )


def _dialogue(dialogue: Replayed, alone: bool) -> str:
    opened = " open" if alone or not dialogue.passed else ""
    verdict, name = "passed" if dialogue.passed else "failed", f"{dialogue.file.path.name}: {dialogue.name}"
    return (
        f"<details{opened}><summary><b class='{verdict}'>{verdict}</b> {escape(name)}"
        f"</summary>{''.join(map(_turn, dialogue.turns))}</details>"
    )


def _turn(played: Played) -> str:
    turn, found = played.turn, played.turn.reasoning
    total = log_sum(hypothesis.score for hypothesis in found.nbest) if found.nbest else 0.0
    concepts = [(c, verdict, p) for c, (verdict, p) in found.concepts.items() if verdict != Verdict.UNNECESSARY]
    said = (played.step.say or turn.heard) if played.step.wait is None else f"({played.step.wait:g} seconds pass)"
    columns = {
        "N-best": _shares((h.text or "(silence)", math.exp(h.score - total)) for h in found.nbest),
        "Goals": _shares(list(found.goals.items())[:4]),
        "Concepts": "".join(f"<li><b class='{v}'>{v}</b> {escape(c)} <i>{p:.2f}</i></li>" for c, v, p in concepts),
        "Beam": _shares(found.states),
        "Gate": "".join(f"<li>{escape(reason)}</li>" for reason in found.reasons),
        "Decided by": "".join(f"<li><i>{lead:+.1f}</i> {escape(name)}</li>" for name, lead in found.deciding.items()),
    }
    return (
        f"<section><p class='said'>{escape(said)}</p>{_audio(played)}<div class='columns'>"
        + "".join(f"<div><h3>{title}</h3><ul>{items}</ul></div>" for title, items in columns.items() if items)
        + f"</div><p><i>{turn.act}</i> {escape(turn.reply)}</p>"
        + "".join(f"<p class='failed'>{escape(mismatch)}</p>" for mismatch in played.mismatches)
        + "</section>"
    )


def _audio(played: Played) -> str:
    if played.samples is None:
        return ""
    content = base64.b64encode(encoded(played.samples, ".mp3")).decode()
    return f'<audio controls preload="metadata" src="data:audio/mpeg;base64,{content}"></audio>'


def _shares(entries: Iterable[tuple[str, float]]) -> str:
    return "".join(
        f"<li><meter value='{share:.3f}'></meter> <i>{share:.0%}</i> {escape(name)}</li>" for name, share in entries
    )


def _networks(domain: str, networks: Mapping[str, Network]) -> str:
    drawings = "".join(network_svg(goal, network) for goal, network in networks.items())
    legend = "Each concept shows its probability in a complete request for the goal. Backward inference reads these."
    return f"<h2>The networks of {escape(domain)}</h2><p>{legend}</p><div class='networks'>{drawings}</div>"
