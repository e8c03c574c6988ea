"""Puts requests and questions into words."""

import re
from collections.abc import Sequence

from assistant.dialog.state import Act, Prompt
from assistant.domain.schema import Scalar
from assistant.domain.templates import Templates
from assistant.language.durations import say_duration
from assistant.language.wording import FIELD, Wording, sentence
from assistant.tagging.terms import Uncovered
from assistant.understanding.analysis import Analyzer
from assistant.understanding.doubts import Doubt, Reason
from assistant.understanding.request import Frame, Request, Requests, nodes_of

_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")
_BEFORE_A_VALUE = re.compile(r"\b(on|for) (\{([^{}]*)\})")

_GOALS_IN_HELP = 6
_SHORT_LIST, _EXAMPLES = 9, 3  # a hint names all values of a short list, and a few of a longer one


class Replies(Wording):
    def __init__(self, analyzer: Analyzer) -> None:
        super().__init__(analyzer.domain.replies)
        self.analyzer, self._domain = analyzer, analyzer.domain
        self._templates, self._classes = Templates(self._domain.rules), analyzer.classes

    def value(self, slot: str, value: Scalar) -> str:
        words = self._classes.get(self._domain.class_of(slot))
        if words and value in words.values:
            return self._templates.phrases(words.values[value][0])[0]
        if self._domain.concepts[slot].clock and isinstance(value, int) and value > 24:
            return f"{value // 100}:{value % 100:02}"
        if self._domain.concepts[slot].kind == "duration" and isinstance(value, int):
            return say_duration(value)
        return self.number(value) if isinstance(value, int | float) else value

    def frame(self, frame: Frame) -> str:
        return self._fill(self._template(frame), frame)

    def describe(self, requests: Requests) -> str:
        return self.join(text for request in requests for text in self._parts(request))

    def _parts(self, request: Request) -> list[str]:
        """One for each goal, unless another's `say` has taken in its slot: "play track 4"."""
        frames, values = self.analyzer.frames(request), self._values(request)
        for frame in frames:
            template = self._template(values | frame)
            borrowed = values.keys() & FIELD.findall(template) - frame.keys()
            if borrowed and all(borrowed & other.keys() for other in frames if other is not frame):
                return [self._fill(template, values)]
        return list(map(self.frame, frames))

    def _template(self, frame: Frame) -> str:
        templates = self._domain.goals[str(frame["goal"])].say
        whole = (text for text in templates if frame.keys() >= set(FIELD.findall(_OPTIONAL.sub("", text))))
        return next(whole, templates[-1])

    def unexplained(self, doubt: Doubt) -> list[str]:
        """What could not be served, in the user's words."""
        if not doubt.words:
            return [self.say("cannot_do_all")] if Reason.LIMIT in doubt.reasons else []
        return [self.say("unknown_name" if doubt.is_name else "cannot_do", words=doubt.words)]

    def goals(self, limit: int | None = None) -> str:
        names = dict.fromkeys(self.frame({"goal": goal}) for goal in self._domain.goals)
        return self.join(list(names)[:limit], "one_of")

    def guide(self) -> str:
        return self._domain.help or self.say("guide", goals=self.goals(_GOALS_IN_HELP))

    def question(self, prompt: Prompt, requests: Requests, attempt: int = 0, now: bool = False) -> str:
        """Each attempt is more specific than the one before. `now` is for a request that may have been for later."""
        if prompt.text and len(prompt.options) < 2:
            return f"{prompt.text} {self.say('confirm_hint')}" if attempt and prompt.options else prompt.text
        if len(prompt.options) > 1:
            question = prompt.text or self._choice(prompt)
            return f"{question} {self.say('choose_hint')}" if attempt else question
        if prompt.options:
            reply = "confirm_now" if now and not self.analyzer.is_enquiry(prompt.options[0]) else "confirm"
            question = sentence(self.say(reply, request=prompt.proposal or self.describe(prompt.options[0])))
            return f"{question} {self.say('confirm_hint')}" if attempt else question
        if prompt.asked is None:
            return self.say("ask_correction")
        value = requests[0].values.get(prompt.asked)
        question = self._ask(prompt.asked, requests[0], 0 if isinstance(value, int | float) else attempt)
        if prompt.act == Act.ASK:
            return question if attempt else f"{sentence(self.describe(requests[:1]))} {question}"
        if isinstance(value, Uncovered):
            return f"{self.say('uncovered', value=value.words)} {question}"
        if isinstance(value, int | float):
            complaint = sentence(self.say("out_of_range", value=self.value(prompt.asked, value)))
            return f"{complaint} {self._hint(prompt.asked, requests[0])} {question}"
        return question

    def _hint(self, slot: str, request: Request) -> str:
        """What the slot takes."""
        concept = self._domain.concepts[slot]
        if concept.kind == "duration" and concept.range:
            return self.say(
                "duration_range_hint",
                **dict(zip(("low", "high"), map(say_duration, map(int, concept.range)), strict=True)),
            )
        if self._domain.is_free(slot):
            return ""
        if concept.clock or concept.kind:
            return self.say(f"{concept.kind or 'time'}_hint")
        if limits := self._domain.concepts[slot].limits(nodes_of(request.mentions)):
            low, high = limits
            hint = "number_hint" if isinstance(low + high, float) else "whole_number_hint"
            return self.say(hint, low=self.number(low), high=self.number(high))
        values = list(self._classes[self._domain.class_of(slot)].values)
        hint, shown = (
            ("short_list_hint", values) if len(values) <= _SHORT_LIST else ("long_list_hint", values[:_EXAMPLES])
        )
        return self.say(hint, values=self.join((self.value(slot, value) for value in shown), "one_of")) if shown else ""

    def _ask(self, slot: str, request: Request, attempt: int) -> str:
        own = [self._domain.goals[goal].ask[slot] for goal in request.goals if slot in self._domain.goals[goal].ask]
        texts = own[0] if own else self._domain.ask.get(slot) or [self._plain_question(slot, request)]
        question = self._fill(texts[min(attempt, len(texts) - 1)], self._values(request))
        hint = self._hint(slot, request) if attempt >= len(texts) else ""
        return question if hint in question else f"{question} {hint}"

    def _plain_question(self, slot: str, request: Request) -> str:
        """For a slot with no prompt. Its name is for programmers, so only a phrase for it is spoken."""
        if phrases := self._domain.concepts[slot].phrases:
            return self.say("ask", slot=self._templates.phrases(phrases[0])[0])
        return f"{self.say('ask_unnamed')} {self._hint(slot, request)}"

    def _choice(self, prompt: Prompt) -> str:
        names: Sequence[str] = [self.describe(option) for option in prompt.options]
        if slot := prompt.asked:
            names = [self.value(slot, self._values(option[0])[slot]) for option in prompt.options]
        return sentence(self.say("choose", options=self.join(names, "one_of")))

    def _values(self, request: Request) -> Frame:
        return {key: value for frame in self.analyzer.frames(request) for key, value in frame.items()}

    def _is_a_date(self, slot: str, values: Frame) -> bool:
        """It brings its own preposition, or needs none: "on Friday", "tomorrow"."""
        return slot in values and slot in self._domain.concepts and self._domain.concepts[slot].kind == "date"

    def _fill(self, template: str, values: Frame) -> str:
        """A part in [brackets] is left out when a slot in it has no value."""
        kept = _OPTIONAL.sub(lambda part: part[1] if values.keys() >= set(FIELD.findall(part[1])) else "", template)
        kept = _BEFORE_A_VALUE.sub(lambda part: part[2] if self._is_a_date(part[3], values) else part[0], kept)
        text = FIELD.sub(
            lambda s: self.value(s[1], values[s[1]]) if s[1] in values else self.say("unknown_value"),
            kept,
        )
        return re.sub(r" +([,.?])", r"\1", " ".join(text.split()))
