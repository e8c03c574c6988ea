"""Puts requests and questions into words."""

import re
from collections.abc import Sequence

from assistant.dialog.state import Act, Prompt
from assistant.domain.schema import Scalar
from assistant.domain.templates import Templates
from assistant.language.wording import join, say_number, sentence
from assistant.language.words import split_name
from assistant.tagging.terms import Uncovered
from assistant.understanding.analysis import Analyzer
from assistant.understanding.request import Frame, Request, Requests, nodes_of

_SLOT = re.compile(r"\{(.*?)\}")
_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")


class Replies:
    def __init__(self, analyzer: Analyzer) -> None:
        self.analyzer, self._domain = analyzer, analyzer.domain
        self._templates, self._classes = Templates(self._domain.rules), analyzer.classes

    def value(self, slot: str, value: Scalar) -> str:
        words = self._classes.get(self._domain.class_of(slot))
        if words and value in words.values:
            return self._templates.phrases(words.values[value][0])[0]
        if self._domain.concepts[slot].clock and isinstance(value, int) and value > 24:
            return f"{value // 100}:{value % 100:02}"
        return say_number(value) if isinstance(value, int | float) else value

    def frame(self, frame: Frame) -> str:
        return self._fill(self._domain.goals[str(frame["goal"])].say, frame)

    def describe(self, requests: Requests) -> str:
        return join(self.frame(frame) for request in requests for frame in self.analyzer.frames(request))

    def undone(self, requests: Requests) -> str:
        return sentence(f"undone: {self.describe(requests)}")

    def goals(self) -> str:
        return join(dict.fromkeys(self.frame({"goal": goal}) for goal in self._domain.goals), "or")

    def question(self, prompt: Prompt, requests: Requests, attempt: int = 0) -> str:
        """Each attempt is more specific than the one before."""
        if len(prompt.options) > 1:
            return self._choice(prompt) + " You can say the first one, or the last one." * (attempt > 0)
        if prompt.options:
            return f"Did you mean {self.describe(prompt.options[0])}?" + " Please say yes or no." * (attempt > 0)
        if prompt.asked is None:
            return "What should it be?"
        value = requests[0].values.get(prompt.asked)
        question = self._ask(prompt.asked, requests[0], 0 if isinstance(value, int | float) else attempt)
        if prompt.act == Act.ASK:
            return question if attempt else f"{sentence(self.describe(requests[:1]))} {question}"
        if isinstance(value, Uncovered):
            return f"Sorry, I don't cover {value.words}. {question}"
        if isinstance(value, int | float):
            complaint = sentence(f"{self.value(prompt.asked, value)} is out of range")
            return f"{complaint} {self._hint(prompt.asked, requests[0])} {question}"
        return question

    def _hint(self, slot: str, request: Request) -> str:
        """What the slot takes."""
        if self._domain.concepts[slot].clock:
            return "It takes a time of day."
        if limits := self._domain.concepts[slot].limits(nodes_of(request.mentions)):
            kind = "number" if isinstance(sum(limits), float) else "whole number"
            return f"It takes a {kind} from {say_number(limits[0])} to {say_number(limits[1])}."
        values = list(self._classes[self._domain.class_of(slot)].values)
        names = [self.value(slot, value) for value in (values if len(values) <= 9 else values[:3])]
        return f"{'You can say' if len(values) <= 9 else 'For example,'} {join(names, 'or')}." if names else ""

    def _ask(self, slot: str, request: Request, attempt: int) -> str:
        own = [self._domain.goals[goal].ask[slot] for goal in request.goals if slot in self._domain.goals[goal].ask]
        texts = own[0] if own else self._domain.ask.get(slot) or [f"What {split_name(slot)}?"]
        question = self._fill(texts[min(attempt, len(texts) - 1)], self._values(request))
        return f"{question} {self._hint(slot, request)}" if attempt >= len(texts) else question

    def _choice(self, prompt: Prompt) -> str:
        names: Sequence[str] = [self.describe(option) for option in prompt.options]
        if slot := prompt.asked:
            names = [self.value(slot, self._values(option[0])[slot]) for option in prompt.options]
        return f"Did you mean {join(names, 'or')}?"

    def _values(self, request: Request) -> Frame:
        return {key: value for frame in self.analyzer.frames(request) for key, value in frame.items()}

    def _fill(self, template: str, values: Frame) -> str:
        """A part in [brackets] is left out when a slot in it has no value."""
        kept = _OPTIONAL.sub(lambda part: part[1] if values.keys() >= set(_SLOT.findall(part[1])) else "", template)
        text = _SLOT.sub(
            lambda s: self.value(s[1], values[s[1]]) if s[1] in values else f"some {split_name(s[1])}", kept
        )
        return re.sub(r" +([,.?])", r"\1", " ".join(text.split()))
