"""The engine's replies, which grammars/replies.yaml holds and a domain may reword."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from assistant.base.paths import DATA
from assistant.domain.yaml_file import Problem, read_yaml, suggest

FIELD = re.compile(r"\{(.*?)\}")

_REPLIES: dict[str, str] = read_yaml([DATA / "grammars" / "replies.yaml"]).data


class Wording:
    def __init__(self, reworded: Mapping[str, str]) -> None:
        self._replies = {**_REPLIES, **reworded}

    def say(self, reply: str, **fields: str) -> str:
        return FIELD.sub(lambda field: fields[field[1]], self._replies[reply])

    def join(self, items: Iterable[str], reply: str = "all_of") -> str:
        *others, last = items
        return self.say(reply, others=", ".join(others), last=last) if others else last

    def number(self, number: float) -> str:
        """A number as a synthesizer reads it best."""
        digits = f"{abs(number):,.10f}".rstrip("0").rstrip(".")
        return self.say("negative", number=digits) if number < 0 else digits


join, say_number = Wording({}).join, Wording({}).number


def join_some(items: Sequence[str], limit: int) -> str:
    """The first few, and how many more there are."""
    return join([*items[:limit], f"{len(items) - limit} more"] if len(items) > limit else items)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def rewording_problems(reworded: Mapping[str, str]) -> Iterator[Problem]:
    for name, text in reworded.items():
        if name not in _REPLIES:
            yield Problem(("replies", name), f"is not one of the engine's replies. {suggest(name, _REPLIES)}")
        elif unknown := set(FIELD.findall(text)).difference(FIELD.findall(_REPLIES[name])):
            yield Problem(("replies", name), f"has no field {{{min(unknown)}}}. It stands for: {_REPLIES[name]}")
