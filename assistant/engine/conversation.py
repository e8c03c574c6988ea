"""One turn from start to end. Typed, recorded and live turns all take this path."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from numbers import Real
from pathlib import Path

import numpy as np

from assistant.audio.recordings import read_recording
from assistant.audio.samples import Samples
from assistant.base.clock import Clock
from assistant.base.errors import AssistantError
from assistant.dialog.backend import Backend
from assistant.dialog.beam import Scored, TaggedHypothesis
from assistant.dialog.defaults import with_defaults, with_equals_merged, with_what_applies
from assistant.dialog.expectations import expected_concepts, offered_values, value_beliefs
from assistant.dialog.manager import Dialogue
from assistant.dialog.state import Act, Prompt
from assistant.engine.actions import Actions
from assistant.engine.fallback import with_fallbacks
from assistant.engine.parts import Parts
from assistant.engine.second_thoughts import SecondThoughts, Understanding
from assistant.engine.turn import Turn, report
from assistant.hearing.corpus import CONFIRMING
from assistant.hearing.recognizer import Hypothesis
from assistant.hearing.wake import WakePhrase
from assistant.hearing.word_weights import Expectation

MAX_CHARACTERS = 1000
MAX_HYPOTHESES = 200
MAX_SCORE = 1e12

_FARTHEST = 8.0  # a hypothesis that is further behind the best is not worth tagging


class Conversation:
    """One user's dialogue. Use it from one thread at a time. Bad input raises AssistantError and changes nothing."""

    def __init__(self, parts: Parts, backend: Backend, clock: Clock) -> None:
        self._loaded, self.parts, self.backend, self.clock = parts, parts.current(backend), backend, clock
        backend.clock = clock
        self.actions = Actions(backend, self.parts.manager.replies)
        self.greet()

    def greet(self) -> None:
        """Begin, with the back end as it stands."""
        self.dialogue, checkpoint = self.parts.manager.greet(), self.actions.checkpoint()
        self._last_turn = self.dialogue, checkpoint, checkpoint
        self.greeting = report(self.dialogue, self.actions, self.parts.manager)

    def follow_changes(self) -> bool:
        """Take up the back end's new names, if it has any. That ends the context, so an open question comes first."""
        if self.dialogue.prompt.is_question and self._lapsed(self.dialogue).prompt.is_question:
            return False
        if (parts := self._loaded.current(self.backend)) is self.parts:
            return False
        self.parts = parts
        self.actions.begin_anew(parts.manager.replies)
        self.greet()
        return True

    def text(self, text: str) -> Turn:
        return self.nbest([Hypothesis(text)])

    def audio(self, recording: str | Path | Samples, wake: WakePhrase | None = None) -> Turn:
        """A file, or mono float samples at 16 kHz. The whole of it is one turn."""
        samples = read_recording(Path(recording)) if isinstance(recording, str | Path) else recording
        is_array = isinstance(samples, np.ndarray) and samples.dtype.kind == "f"
        if not (is_array and samples.ndim == 1 and np.isfinite(samples).all()):
            raise AssistantError("Give a recording as a path, or as one row of finite float samples at 16 kHz.")
        self.follow_changes()
        return self.respond(self.hear(samples, wake))

    def nbest(self, hypotheses: Sequence[Hypothesis]) -> Turn:
        """Hypotheses with final scores, which are natural logs."""
        if not (isinstance(hypotheses, Sequence) and all(isinstance(h, Hypothesis) for h in hypotheses)):
            raise AssistantError("Give a list of Hypothesis(text, score).")
        if not all(isinstance(h.text, str) for h in hypotheses):
            raise AssistantError("Give the words as a string.")
        if not all(isinstance(h.score, Real) and abs(h.score) < MAX_SCORE for h in hypotheses):
            raise AssistantError(f"A score must be a finite number, within {MAX_SCORE:.0e} of zero.")
        self.follow_changes()
        first = self.understand(hypotheses)
        first = self.second_thoughts().by_sound(first, []) if self.parts.sounds.lists else first
        return self.respond(self._with_fallbacks(first))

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
            first = self.understand(decoder.hear(samples), dialogue, wake)
            return self.review(first, lambda: decoder.unrestricted(samples), dialogue)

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
        beam = with_equals_merged(beam, self.actions.effect)
        beam, decision = self.parts.manager.decide(dialogue, beam, self.actions)
        return Understanding(nbest, beam, decision, wake if woken else None, time)

    def tagged(self, hypotheses: Sequence[Hypothesis], prompt: Prompt) -> list[TaggedHypothesis]:
        if len(hypotheses) > MAX_HYPOTHESES:
            raise AssistantError(f"A turn takes at most {MAX_HYPOTHESES} hypotheses.")
        if any(len(hypothesis.text) > MAX_CHARACTERS for hypothesis in hypotheses):
            raise AssistantError(f"A turn takes at most {MAX_CHARACTERS} characters.")
        read, names = self.parts.interpreter.read, self.actions.names_in_use()
        least = max((hypothesis.score for hypothesis in hypotheses), default=0.0) - _FARTHEST
        return [
            TaggedHypothesis(h.text, read(h.text, prompt.asked, prompt.is_question, names), h.score)
            for h in hypotheses or [Hypothesis("")]
            if h.score >= least
        ]

    def review(
        self, first: Understanding, listen_again: Callable[[], list[Hypothesis]], dialogue: Dialogue | None = None
    ) -> Understanding:
        """Listen again with the whole vocabulary: for free words, a name, or talk that is not for the assistant."""
        reviewed = self.second_thoughts(dialogue).review(first, listen_again)
        return self._with_fallbacks(reviewed, dialogue)

    def second_thoughts(self, dialogue: Dialogue | None = None) -> SecondThoughts:
        before = self._lapsed(dialogue)
        return SecondThoughts(
            self.parts, before, lambda nbest, wake: self.understand(nbest, before, wake), self.actions
        )

    def respond(self, understanding: Understanding) -> Turn:
        manager, beam = self.parts.manager, understanding.beam
        before, names = (self.dialogue, self.actions.checkpoint()), self.actions.names_in_use()
        dialogue = manager.lapsed(self.dialogue, understanding.time)
        self.dialogue = manager.respond(dialogue, beam, understanding.decision, self.actions, understanding.time)
        self._last_turn = *before, self.actions.checkpoint()
        chosen = understanding.decision.outcome
        prompt = dialogue.prompt
        heard = self.parts.interpreter.read(chosen.best.heard, prompt.asked, prompt.is_question, names)
        return report(self.dialogue, self.actions, manager, beam, understanding.nbest, understanding.decision, heard)

    def retract(self) -> bool:
        """Go back to before the last turn, because the user had not finished. False if the back end cannot."""
        if returned := self.actions.rewind(*self._last_turn[1:]):
            self.dialogue = self._last_turn[0]
        return returned

    def expectation(self, dialogue: Dialogue | None = None, wake: WakePhrase | None = None) -> Expectation:
        """The word weights for the next turn."""
        dialogue = self._lapsed(dialogue)
        prompt = dialogue.prompt
        about = prompt.asked or (CONFIRMING if len(prompt.options) == 1 or prompt.move else None)
        expectation = self.parts.weights.expect(about, value_beliefs(dialogue.beam), offered_values(prompt))
        state, concepts = dialogue.beam[0].state, expected_concepts(dialogue.beam, self.parts.analyzer)
        expectation = replace(expectation, concepts=concepts, is_engaged=bool(state.pending or state.subjects))
        return replace(expectation, wake=wake.words) if wake else expectation

    def _with_fallbacks(self, first: Understanding, dialogue: Dialogue | None = None) -> Understanding:
        before = self._lapsed(dialogue)

        def afresh(nbest: list[Hypothesis]) -> Understanding:
            unasked = replace(before, prompt=Prompt(), beam=(Scored(before.beam[0].state.afresh()),))
            return self.understand(nbest, unasked)

        return with_fallbacks(first, self.parts, before, self.actions, afresh)

    def _lapsed(self, dialogue: Dialogue | None) -> Dialogue:
        return self.parts.manager.lapsed(dialogue or self.dialogue, self.clock.seconds())
