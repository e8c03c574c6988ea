"""One turn from start to end. Typed, recorded and live turns all take this path."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Real
from pathlib import Path

import numpy as np

from assistant.audio.recordings import read_recording
from assistant.audio.samples import Samples
from assistant.base.clock import Clock
from assistant.base.errors import AssistantError
from assistant.dialog.backend import Backend
from assistant.dialog.beam import Beam, TaggedHypothesis, out_of_domain
from assistant.dialog.defaults import with_defaults, with_what_applies
from assistant.dialog.expectations import offered_values, value_beliefs
from assistant.dialog.manager import Dialogue
from assistant.dialog.policy import Decision
from assistant.dialog.state import Act, Prompt
from assistant.engine.actions import Actions
from assistant.engine.parts import Parts
from assistant.engine.turn import Turn, report
from assistant.hearing.corpus import CONFIRMING
from assistant.hearing.passes import TurnDecoder
from assistant.hearing.recognizer import Hypothesis
from assistant.hearing.wake import WakePhrase
from assistant.hearing.word_weights import Expectation
from assistant.understanding.accounting import OF_THE_WHOLE
from assistant.understanding.samples import keywords_in

MAX_CHARACTERS = 1000
MAX_HYPOTHESES = 200
MAX_SCORE = 1e12

_OVERHEARD = 0.004  # the belief that talk was not for the assistant, from which that is looked into


@dataclass(frozen=True)
class Understanding:
    """What some words would lead to. Nothing has changed yet."""

    nbest: list[Hypothesis]
    beam: Beam
    decision: Decision
    woken: WakePhrase | None  # if they had it; the list then leaves it out
    time: float  # on the conversation's clock

    @property
    def may_be_overheard(self) -> bool:
        return not self.woken and bool(self.decision.outcome.requests) and out_of_domain(self.beam) > _OVERHEARD


class Conversation:
    """One user's dialogue. Use it from one thread at a time. Bad input raises AssistantError and changes nothing."""

    def __init__(self, parts: Parts, backend: Backend, clock: Clock) -> None:
        self.parts, self.backend, self.clock = parts, backend, clock
        backend.clock = clock
        self.actions = Actions(backend, parts.manager.replies)
        self.greet()

    def greet(self) -> None:
        """Begin, with the back end as it stands."""
        self.dialogue, checkpoint = self.parts.manager.greet(), self.actions.checkpoint()
        self._last_turn = self.dialogue, checkpoint, checkpoint
        self.greeting = report(self.dialogue, self.actions, self.parts.manager)

    def text(self, text: str) -> Turn:
        return self.nbest([Hypothesis(text)])

    def audio(self, recording: str | Path | Samples, wake: WakePhrase | None = None) -> Turn:
        """A file, or mono float samples at 16 kHz. The whole of it is one turn."""
        samples = read_recording(Path(recording)) if isinstance(recording, str | Path) else recording
        is_array = isinstance(samples, np.ndarray) and samples.dtype.kind == "f"
        if not (is_array and samples.ndim == 1 and np.isfinite(samples).all()):
            raise AssistantError("Give a recording as a path, or as one row of finite float samples at 16 kHz.")
        return self.respond(self.hear(samples, wake))

    def nbest(self, hypotheses: Sequence[Hypothesis]) -> Turn:
        """Hypotheses with final scores, which are natural logs."""
        if not (isinstance(hypotheses, Sequence) and all(isinstance(h, Hypothesis) for h in hypotheses)):
            raise AssistantError("Give a list of Hypothesis(text, score).")
        if not all(isinstance(h.text, str) for h in hypotheses):
            raise AssistantError("Give the words as a string.")
        if not all(isinstance(h.score, Real) and abs(h.score) < MAX_SCORE for h in hypotheses):
            raise AssistantError(f"A score must be a finite number, within {MAX_SCORE:.0e} of zero.")
        return self.respond(self.understand(hypotheses))

    def wait(self, seconds: float) -> Turn:
        """Move the clock on, and announce what has come due."""
        self.clock.wait(seconds)
        return self.announcement() or report(Dialogue(Act.IDLE, ""), self.actions, self.parts.manager)

    def announcement(self) -> Turn | None:
        """A turn for what has come due, if anything has. It is cheap enough to call many times a second."""
        if not (due := self.actions.due()):
            return None
        manager = self.parts.manager
        self.dialogue = manager.notified(self.dialogue, [each.subject for each in due], self.clock.seconds())
        return report(Dialogue(Act.NOTIFY, " ".join(each.text for each in due)), self.actions, manager)

    def has_plans(self) -> bool:
        """Whether an announcement is still to come."""
        return self.actions.has_plans()

    def hear(self, samples: Samples, wake: WakePhrase | None = None, dialogue: Dialogue | None = None) -> Understanding:
        with self.parts.hearing.decoding(self.expectation(dialogue, wake)) as decoder:
            return self.review(self.understand(decoder.hear(samples), dialogue, wake), decoder, samples, dialogue)

    def understand(
        self, hypotheses: Sequence[Hypothesis], dialogue: Dialogue | None = None, wake: WakePhrase | None = None
    ) -> Understanding:
        time = self.clock.seconds()
        dialogue = self.parts.manager.lapsed(dialogue or self.dialogue, time)
        nbest = sorted(hypotheses, key=lambda hypothesis: -hypothesis.score) or [Hypothesis("")]
        woken, nbest = wake.strip(nbest) if wake else (False, nbest)
        beam = self.parts.tracker.extend(dialogue.beam, self.tagged(nbest, dialogue.prompt), dialogue.prompt)
        beam = with_defaults(beam, self.parts.analyzer, self.actions.default)
        if self.parts.subjects.are_several:
            beam = with_what_applies(beam, self.parts.analyzer, self.actions.applies)
        return Understanding(nbest, *self.parts.manager.decide(dialogue, beam), wake if woken else None, time)

    def tagged(self, hypotheses: Sequence[Hypothesis], prompt: Prompt) -> list[TaggedHypothesis]:
        if len(hypotheses) > MAX_HYPOTHESES:
            raise AssistantError(f"A turn takes at most {MAX_HYPOTHESES} hypotheses.")
        if any(len(hypothesis.text) > MAX_CHARACTERS for hypothesis in hypotheses):
            raise AssistantError(f"A turn takes at most {MAX_CHARACTERS} characters.")
        read, names = self.parts.interpreter.read, self.actions.names_in_use()
        return [
            TaggedHypothesis(h.text, read(h.text, prompt.asked, prompt.is_question, names), h.score)
            for h in hypotheses or [Hypothesis("")]
        ]

    def review(
        self, first: Understanding, decoder: TurnDecoder, samples: Samples, dialogue: Dialogue | None = None
    ) -> Understanding:
        """Listen again with the whole vocabulary, for free words or for talk that may not be for the assistant."""
        analyzer, requests = self.parts.analyzer, first.decision.outcome.requests
        if any(analyzer.domain.is_free(slot) for request in requests for slot, _ in request.given):
            return self._with_free_words(first, decoder.unrestricted(samples, []) or first.nbest, dialogue)
        if first.may_be_overheard:
            return self.understand(decoder.unrestricted(samples, first.nbest), dialogue)
        return first

    def _with_free_words(
        self, first: Understanding, nbest: list[Hypothesis], dialogue: Dialogue | None
    ) -> Understanding:
        """A phrase list bends free words towards its own, so only a listed value that both passes heard is trusted."""
        again = self.understand(nbest, dialogue, first.woken)
        bent, heard = first.decision.outcome.requests, again.decision.outcome.requests
        if [r.given for r in bent] == [r.given for r in heard] and not self.parts.analyzer.has_free_words(bent):
            return first
        chosen = again if [r.goals for r in bent] == [r.goals for r in heard] else first
        beam = tuple(replace(s, state=replace(s.state, doubt=s.state.doubt or OF_THE_WHOLE)) for s in chosen.beam)
        beam, decision = self.parts.manager.decide(dialogue or self.dialogue, beam)
        return replace(chosen, beam=beam, decision=decision)

    def respond(self, understanding: Understanding) -> Turn:
        manager, beam = self.parts.manager, understanding.beam
        before, names = (self.dialogue, self.actions.checkpoint()), self.actions.names_in_use()
        dialogue = manager.lapsed(self.dialogue, understanding.time)
        self.dialogue = manager.respond(dialogue, beam, understanding.decision, self.actions, understanding.time)
        self._last_turn = *before, self.actions.checkpoint()
        chosen = understanding.decision.outcome
        prompt = dialogue.prompt
        keywords = keywords_in(self.parts.interpreter.read(chosen.best.heard, prompt.asked, prompt.is_question, names))
        return report(self.dialogue, self.actions, manager, beam, understanding.nbest, chosen, keywords)

    def retract(self) -> bool:
        """Go back to before the last turn, because the user had not finished. False if the back end cannot."""
        if returned := self.actions.rewind(*self._last_turn[1:]):
            self.dialogue = self._last_turn[0]
        return returned

    def expectation(self, dialogue: Dialogue | None = None, wake: WakePhrase | None = None) -> Expectation:
        """The word weights for the next turn."""
        dialogue = self.parts.manager.lapsed(dialogue or self.dialogue, self.clock.seconds())
        prompt = dialogue.prompt
        about = prompt.asked or (CONFIRMING if len(prompt.options) == 1 or prompt.move else None)
        expectation = self.parts.weights.expect(about, value_beliefs(dialogue.beam), offered_values(prompt))
        return replace(expectation, wake=wake.words) if wake else expectation
