"""What is done about a turn that the first pass leaves in doubt: listening again, and finding names by their sound."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.dialog.beam import Beam, out_of_domain
from assistant.dialog.manager import Dialogue
from assistant.dialog.policy import Decision
from assistant.dialog.questions import Adviser
from assistant.engine.parts import Parts
from assistant.hearing.passes import ranked
from assistant.hearing.recognizer import Hypothesis
from assistant.hearing.sounds import sound_alike
from assistant.hearing.wake import WakePhrase
from assistant.language.words import Words, tokenize
from assistant.understanding.doubts import Reason

_OVERHEARD = 0.004  # the belief that talk was not for the assistant, from which that is looked into
_SAME = 0.2  # the share of their sounds in which two passes may differ
_MISSPELT = 0.15  # and in which typed words may differ from a name
_SENTENCES, _ALIKES = 3, 4  # that are tried
_LONGEST_NAME, _REACH = 8, 2  # words; and how far a name may reach beyond those that are unknown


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


@dataclass(frozen=True)
class SecondThoughts:
    parts: Parts
    dialogue: Dialogue
    understand: Callable[[Sequence[Hypothesis], WakePhrase | None], Understanding]
    adviser: Adviser

    def review(self, first: Understanding, listen_again: Callable[[], list[Hypothesis]]) -> Understanding:
        """`listen_again` uses the whole vocabulary, and is called only if that may help."""
        analyzer, requests = self.parts.analyzer, first.decision.outcome.requests
        if any(analyzer.domain.is_free(slot) for request in requests for slot, _ in request.given):
            heard = listen_again() or first.nbest
            return self.by_sound(self._with_free_words(first, heard), heard)
        if first.may_be_overheard:
            heard = listen_again()
            return self._checked(self.by_sound(self.understand(ranked([*first.nbest, *heard]), None), heard), heard)
        if self._runs_on_a_name(first):
            return self._checked(first, listen_again())
        return self.by_sound(first, listen_again()) if self._may_lack_a_name(first) else first

    def by_sound(self, first: Understanding, heard: Sequence[Hypothesis]) -> Understanding:
        """With a name in place of unknown words that sound like it, if all then makes sense. That is confirmed."""
        if not self._may_lack_a_name(first):
            return first
        sentences = dict.fromkeys(tokenize(h.text) for h in (*heard[:_SENTENCES], *first.nbest[:1]))
        alikes = [alike for words in sentences for alike in self.parts.sounds.alikes(words, self._stretches(words))]
        alikes = [alike for alike in alikes if heard or alike.distance <= _MISSPELT]
        for alike in sorted(alikes, key=lambda alike: alike.distance)[:_ALIKES]:
            found = self.understand([Hypothesis(" ".join(alike.words))], first.woken)
            is_clear = Reason.TANGLED not in found.decision.reasons and not self._is_lacking(found)
            if is_clear and self._names_something(found):
                return self.doubted(replace(found, nbest=[*found.nbest, *first.nbest], woken=first.woken))
        return first

    def doubted(self, understanding: Understanding) -> Understanding:
        """So that nothing is done without a yes."""
        beam = tuple(
            replace(s, state=replace(s.state, doubt=s.state.doubt.plus(Reason.MISHEARD))) for s in understanding.beam
        )
        beam, decision = self.parts.manager.decide(self.dialogue, beam, self.adviser)
        return replace(understanding, beam=beam, decision=decision)

    def _runs_on_a_name(self, understanding: Understanding) -> bool:
        decision = understanding.decision
        return bool(decision.run) and not self.parts.analyzer.of_long_lists.isdisjoint(decision.outcome.state.said)

    def _checked(self, first: Understanding, heard: Sequence[Hypothesis]) -> Understanding:
        """In a very long list some name fits any sound, so the whole vocabulary must have heard much the same."""
        words = first.decision.outcome.best.heard
        if self._runs_on_a_name(first) and heard and not sound_alike(words, heard[0].text, _SAME):
            return self.doubted(first)
        return first

    def _with_free_words(self, first: Understanding, nbest: list[Hypothesis]) -> Understanding:
        """A phrase list bends free words towards its own, so only a listed value that both passes heard is trusted."""
        again = self.understand(nbest, first.woken)
        bent, heard = first.decision.outcome.requests, again.decision.outcome.requests
        is_listed = not self.parts.analyzer.has_free_words(bent)
        if is_listed and [r.given for r in bent] == [r.given for r in heard]:
            return first
        if [r.goals for r in bent] != [r.goals for r in heard]:
            return self.doubted(first)
        # A name of the list is likelier than a word that merely sounds like it.
        differing = [
            " ".join(str(v) for _, v in sorted(a.given - b.given))
            for a, b in ((bent[0], heard[0]), (heard[0], bent[0]))
        ]
        return self.doubted(first if is_listed and sound_alike(differing[0], differing[1]) else again)

    def _is_lacking(self, understanding: Understanding) -> bool:
        """Whether it has words with no job, or a name that is in no list."""
        outcome, domain = understanding.decision.outcome, self.parts.domain
        given = [slot for request in outcome.state.pending for slot, _ in request.given]
        unlisted = any(domain.is_free(slot) and not domain.concepts[slot].kind for slot in given)
        if not outcome.requests:  # many spellings of an unknown name leave none of them worth asking about
            return out_of_domain(understanding.beam) > 0.5 or (
                unlisted and Reason.UNSURE in understanding.decision.reasons
            )
        return outcome.state.doubt.has_unknown_words or (
            unlisted and self.parts.analyzer.has_free_words(outcome.requests)
        )

    def _may_lack_a_name(self, first: Understanding) -> bool:
        """A name alone is looked for only as an answer, or any talk would sound like one."""
        if not (self.parts.sounds.lists and first.nbest[0].text and self._is_lacking(first)):
            return False
        if self.parts.analyzer.slots.get(self.dialogue.prompt.asked or "") in self.parts.sounds.lists:
            return True
        heard = self.parts.interpreter.read(first.nbest[0].text)
        return not heard.resemblance.is_a_near_miss and any(not term.optional for term in heard.utterance.terms)

    def _names_something(self, found: Understanding) -> bool:
        slots, state = self.parts.analyzer.slots, found.decision.outcome.state
        return bool(found.decision.outcome.requests) and any(slots[s] in self.parts.sounds.lists for s in state.said)

    def _stretches(self, words: Words) -> Iterator[range]:
        """Those that hold all the words which are no part of a concept and have no job."""
        utterance = self.parts.interpreter.read(" ".join(words)).utterance
        if utterance.words != words:
            return
        places = [
            item.place for clause in utterance.clauses for item in clause.loose if not (item.small or item.carried_by)
        ]
        free = (
            t for t in utterance.terms if any(self.parts.domain.is_free(c) for s in t.senses for c, _ in s.mentions)
        )
        places += [term.unused.place for term in free]
        if places:
            first, last = min(place.start for place in places), max(place.stop for place in places)
            starts, ends = range(max(0, first - _REACH), first + 1), range(last, min(len(words), last + _REACH) + 1)
            yield from (range(start, end) for start in starts for end in ends if end - start <= _LONGEST_NAME)
