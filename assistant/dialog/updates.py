"""What an utterance does to a dialogue state: the states that may follow, each with its log probability."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from assistant.belief.network import log_sigmoid
from assistant.dialog.state import Act, Move, Prompt, Shelved, State
from assistant.dialog.steering import PLAIN_MOVES, Steering
from assistant.language.grammar import POSSIBLE_REPAIRS, Marker
from assistant.tagging.terms import Mention, Utterance
from assistant.understanding.accounting import OF_THE_WHOLE, Account, Doubt, doubt_about
from assistant.understanding.alternatives import alternatives
from assistant.understanding.analysis import Analyzer
from assistant.understanding.context import Antecedent, Context, Relation
from assistant.understanding.evidence import evidence_for, steering_evidence
from assistant.understanding.features import ZERO, Feature, Score
from assistant.understanding.readings import MAX_TERMS, Reader, Reading
from assistant.understanding.request import Request
from assistant.understanding.samples import keywords_in

_RIVAL_READINGS = 0.8  # how far behind the best they may be
_MAX_READINGS = 24
_WORST_IGNORED = -1.0  # words that were not for the assistant share the faults of their best reading only this far


@dataclass(frozen=True)
class Update:
    state: State
    score: Score = ZERO
    evidence: Score = ZERO  # the log odds that the words were meant for the assistant
    earlier: Request | None = None  # the unfinished request that it changed


class Updater:
    """Applies one utterance to any number of states."""

    def __init__(self, utterance: Utterance, prompt: Prompt, analyzer: Analyzer) -> None:
        self.utterance, self._prompt, self._analyzer = utterance, prompt, analyzer
        self._reader, self._context = Reader(utterance, analyzer), Context(analyzer)
        self.steering = Steering(utterance, prompt, analyzer)
        self._fits_an_example = any(sense.goals for term in utterance.terms for sense in term.senses)
        affirmed = {mention for term in utterance.terms if len(term.senses) == 1 for mention in term.senses[0].mentions}
        self._refused = {mention for mention in self.steering.denied if mention[1] is not None} - affirmed

    def updates(self, state: State) -> list[Update]:
        """The in-domain updates, and the one in which the words were not meant for the assistant."""
        state = replace(state, said=frozenset(), replaces=state.replaces if state.pending or state.runner_up else ())
        if len(self.utterance.terms) > MAX_TERMS:
            return [Update(replace(state, move=Move.TOO_LONG))]
        steered, earlier = self.steering.steer(state), next(iter(state.pending), None)
        if steered and steered.move == Move.ACKNOWLEDGE:
            return [Update(replace(steered, notified=False))]
        if state.notified:
            state, steered = replace(state, notified=False), steered and replace(steered, notified=False)
        found = list(self._requests(state, steered)) if self.utterance.terms else []
        if steered and steered.move == Move.AFFIRM and self.utterance.terms and not found:
            steered = None if doubt_about(Account(steered.pending), self.utterance) else steered
        if steered and (not found or self._prefers_steering(state, steered, found[0].state)):
            found = [Update(steered, evidence=steering_evidence(self.utterance), earlier=earlier)]
        ignored = replace(state, move=Move.OTHER)
        if not found:
            return [Update(ignored, earlier=earlier)]
        best = found[0]
        shared = best.score if best.score.total > _WORST_IGNORED else ZERO.plus(Feature.NORMALIZER, _WORST_IGNORED)
        addressed = [replace(u, score=u.score + u.evidence + _not_addressed(u.evidence) + _loose(u)) for u in found]
        return [*addressed, Update(ignored, shared + _not_addressed(best.evidence) + _loose(best), earlier=earlier)]

    def _prefers_steering(self, state: State, steered: State, read: State) -> bool:
        """Words about the conversation may name the request that they are about: "undo the last change"."""
        if self._prompt.asked in read.said and self.utterance.could_steer:  # an answer such as "it doesn't matter"
            return False
        if self.utterance.could_steer:
            agrees = steered.move == Move.AFFIRM and self.steering.says_yes
            # "Cancel it" is about what was just said, even if another subject has a goal for those words.
            elsewhere = self._subject(read.pending[0]) not in state.subjects[:1] and self._analyzer.subjects.are_several
            calls_off = steered.move in (Move.CANCEL, Move.UNDO) and (self._prompt.is_question or elsewhere)
            repeats = steered.move == Move.REQUEST and not self._turns_round(steered.pending[0])
            return agrees or repeats or calls_off
        if self.utterance.choice is not None and steered.move == Move.AFFIRM and len(self._prompt.options) > 1:
            return True
        if steered.move not in PLAIN_MOVES.values():
            return False
        known = {mention for request in (*state.pending, *state.last) for mention in request.mentions}
        known |= {(concept, None) for concept, _ in known}
        restates = all(
            any(known >= set(s.mentions) for s in term.senses) or term.optional for term in self.utterance.terms
        )
        complete = all(self._analyzer.analyse(request).complete for request in read.pending)
        if steered.move == Move.CANCEL:  # a request with no values only names what to cancel: "cancel my order"
            return restates or not (complete or read.said)
        return not complete and (restates or steered.move == Move.UNDO)

    def _turns_round(self, request: Request) -> bool:
        """Whether a phrase for "again" is also another value for the request: "keep going", after "pause"."""
        phrases = (term for term in self.utterance.terms if len(term.unused.place) > 1)
        mentions = (mention for term in phrases for sense in term.senses for mention in sense.mentions)
        return any(request.values.get(slot) not in (None, value) for slot, value in mentions if value is not None)

    def _antecedents(self, state: State) -> dict[Antecedent, State]:
        """What the utterance may build on, each with the state that is left if it takes that request's place."""
        found, steering = {}, self.steering
        if state.pending:
            index = next((i for i, request in enumerate(state.pending) if steering.denied_in(request)), 0)
            rest = replace(state, pending=state.pending[:index] + state.pending[index + 1 :])
            found[self._antecedent(state.pending[index], state, unfinished=True, asked=self._prompt.asked)] = rest
        if state.last and (steering.says_no or not state.pending):
            found |= self._done_antecedents(state)
        about_the_last = state.last and (Marker.FOLLOW in self.utterance.markers or steering.says_no)
        if state.shelved and not state.pending and not about_the_last:
            request = state.shelved.request
            asked = next(iter(self._analyzer.analyse(request).missing), None)
            earlier = self._antecedent(request, state, unfinished=True, asked=asked)
            found[replace(earlier, remote=True, interrupted=True)] = replace(state.resumed(), pending=())
        return found

    def _done_antecedents(self, state: State) -> dict[Antecedent, State]:
        found, passed = {}, set[str]()
        done = (*state.earlier, *state.last)
        was_asked_what_instead = state.move == Move.DENY and self._prompt.is_question  # "No." "What should it be?"
        for request in reversed([request for request in done if self.steering.denied_in(request)] or done):
            subject = self._subject(request)
            earlier = self._antecedent(request, state, unfinished=False)
            earlier = replace(
                earlier,
                remote=bool(state.pending) or subject in passed,
                passed_over=bool(passed),
                challenged=earlier.challenged or (was_asked_what_instead and request in state.last),
                interrupted=self._prompt.act == Act.REJECT or subject in map(self._subject, state.pending),
            )
            passed.add(subject)
            # A question outlives a correction of another subject.
            aside = (Shelved(other, state.doubt) for other in state.pending if self._subject(other) != subject)
            found[earlier] = replace(
                state, pending=(), replaces=(request,), doubt=None, shelved=next(aside, state.shelved)
            )
        return found

    def _subject(self, request: Request) -> str:
        return self._analyzer.subject_of(request).name

    def _subjects(self, reading: Reading) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self._subject, reading.requests)))

    def _with_subject(self, reading: Reading, state: State) -> Reading:
        recent = list(dict.fromkeys([*map(self._subject, state.pending), *state.subjects]))
        distance = sum(min(2, recent.index(s) if s in recent else len(recent)) for s in self._subjects(reading))
        return replace(reading, score=reading.score.plus(Feature.CHANGES_SUBJECT, distance))

    def _antecedent(self, request: Request, state: State, unfinished: bool, asked: str | None = None) -> Antecedent:
        denied = self.steering.denied_in(request)
        # A word that is another subject's concept is still a marker for this one.
        shadowed = (t.unused.markers for t in self.utterance.terms if self._subject(request) in t.carrier_for)
        swaps = Marker.SWAP in self.utterance.markers.union(*shadowed) and not self.utterance.could_steer
        swapped = self._context.swapped(request) if swaps else None
        denied_slots = [concept for concept in denied if concept in self._analyzer.slots]
        return Antecedent(
            (swapped or request).without(denied),
            unfinished,
            asked=next(iter(denied_slots), asked),
            answered=state.answered,
            swapped=bool(swapped),
            denied=bool(denied_slots),
            challenged=bool(denied),
        )

    def _requests(self, before: State, steered: State | None) -> Iterator[Update]:
        """An update for each good reading. It builds on a yes, a cancellation or an undo in the same turn."""
        builds = steered and steered.move != Move.REQUEST and not self.utterance.could_steer
        state = steered if steered and builds else before
        antecedents = self._antecedents(state)
        afresh = (
            [None]
            if all(e.remote or e.passed_over or e.interrupted for e in antecedents) or len(self.utterance.terms) > 2
            else []
        )
        readings = self._reader.readings([*afresh, *antecedents])
        if self._analyzer.subjects.are_several:
            readings = sorted((self._with_subject(r, before) for r in readings), key=lambda r: -r.score.total)
        allowed = [r for r in readings if not any(set(request.mentions) & self._refused for request in r.requests)]
        seen: list[set[Mention]] = []
        ranked = self._ranked(allowed or readings, before, state)
        best = ranked[0][0] if ranked else Reading()
        for whole, doubt in ranked:
            if (behind := best.score.total - whole.score.total) > _RIVAL_READINGS:
                break
            # A reading that only has more or fewer of a better one's values is no rival to it.
            values = {mention for request in whole.requests for mention in request.given}
            values |= {("goal", goal) for request in whole.requests for goal in request.goals if self._fits_an_example}
            values.add(("subjects", " ".join(self._subjects(whole))))
            if any(values <= better or better <= values for better in seen):
                continue
            seen.append(values)
            rivalry = Score.of({Feature.BEHIND_BEST_READING: behind, Feature.FIT_ACROSS_HYPOTHESES: best.fit.total})
            replaced = whole.antecedent if whole.relation == Relation.REPLACE else None
            for reading in [whole] if self._fits_an_example else alternatives(whole, self.utterance, self._analyzer):
                after = (
                    self._mended(reading, replaced, antecedents[replaced]) if replaced else self._begun(reading, state)
                )
                evidence = evidence_for(reading, self.utterance, self._analyzer)
                yield Update(
                    self._finished(after, reading, doubt),
                    score=reading.score + rivalry,
                    evidence=evidence.plus(
                        Feature.GOVERNED, doubt.count if doubt and doubt.governs and not doubt.words else 0
                    ),
                    earlier=state.pending[0] if replaced and state.pending else None,
                )

    def _ranked(self, readings: list[Reading], before: State, steered: State) -> list[tuple[Reading, Doubt | None]]:
        """The best few, each with its doubt. A follow-up that drops a concept yields to a request that drops none."""
        are_several = self._analyzer.subjects.are_several
        least = readings[0].score.total + Feature.UNEXPLAINED.weight * (2 if are_several else 1) if readings else 0
        near = [(r, self._doubt(r, before, steered)) for r in readings[:_MAX_READINGS] if r.score.total >= least]
        if are_several:  # the subjects that explain the most words are the ones that are meant
            near = [(reading, doubt) for reading, doubt in near if len(reading.requests) <= len(readings[0].requests)]
            plainest = min((_unexplained(doubt) for _, doubt in near), default=0)
            meant = {self._subjects(reading) for reading, doubt in near if _unexplained(doubt) == plainest}
            near = [(reading, doubt) for reading, doubt in near if self._subjects(reading) in meant]
        borrows = near and near[0][1] and near[0][0].relation == Relation.FOLLOW
        whole = [(r, doubt) for r, doubt in near if borrows and not doubt and r.relation == Relation.NEW]
        return whole or near

    def _doubt(self, reading: Reading, before: State, steered: State) -> Doubt | None:
        earlier, obeyed = reading.antecedent, {Marker.UNDO} if steered.move == Move.UNDO else set()
        if earlier and reading.relation != Relation.NEW:
            if reading.relation == Relation.REPLACE:
                obeyed.add(Marker.ANSWER)
            if earlier.swapped:
                obeyed.add(Marker.SWAP)
            if earlier.denied or not earlier.request.given <= reading.requests[0].given:
                obeyed.add(Marker.NO)
        mended = (*before.pending, *before.last, *before.earlier) if self.utterance.denied else ()
        doubt = doubt_about(Account(reading.requests, earlier=mended, obeyed=obeyed), self.utterance)
        # One clause either asks or commands.
        kinds = {self._analyzer.is_enquiry([Request((goal,), ())]) for r in reading.requests for goal in r.goals}
        if len(kinds) > len(reading.clauses):
            return doubt or Doubt(governs=True)
        return doubt or (OF_THE_WHOLE if self._parts_verb_from_object(reading) else None)

    def _parts_verb_from_object(self, reading: Reading) -> bool:
        """Whether a lone word is cut off as one subject's request, and the rest of its clause is another's."""
        return len(reading.requests) > len(reading.clauses) and any(
            len(first.mentions) == 1 and self._subject(first) != self._subject(second)
            for first, second in pairwise(reading.requests)
        )

    def _finished(self, after: State, reading: Reading, doubt: Doubt | None) -> State:
        """A yes that says the proposal again is still a yes, and so is its own command."""
        options = self._prompt.options
        if len(options) == 1 and not doubt and self.steering.agrees(after.pending, options[0]):
            commands = any(
                value is True for term in self.utterance.terms for s in term.senses for _, value in s.mentions
            )
            if self.steering.says_yes or (commands and not self.steering.says_no):
                return self.steering.affirm(after, options[0])
        if self.utterance.unsure:
            doubt = doubt if doubt and doubt.governs else OF_THE_WHOLE
        if not self._fits_an_example and not all(
            self._analyzer.is_named(request, keywords_in(self.utterance)) for request in reading.requests
        ):
            doubt = replace(doubt or Doubt(), unnamed=True)
        answered = self._prompt.asked if self._prompt.asked in reading.said else None
        return replace(after, said=reading.said, answered=answered, doubt=doubt or after.doubt)

    def _mended(self, reading: Reading, replaced: Antecedent, rest: State) -> State:
        """The state in which the reading has taken an earlier request's place."""
        first = reading.requests[0]
        # The rest of a proposal stands only if the user has dealt with it, and has not just said it again.
        ignored = self._prompt.options and not (
            self._prompt.asked or self.utterance.markers & {Marker.YES, *POSSIBLE_REPAIRS}
        )
        again = {request.goals for request in reading.requests[1:]}
        others = [self._context.completed(r, first) for r in rest.pending if not ignored and r.goals not in again]
        unchanged = {concept for concept, _ in set(replaced.request.mentions) & set(first.mentions)}
        return replace(
            rest,
            pending=(*reading.requests, *others),
            move=Move.REQUEST,
            grounded=rest.grounded & unchanged,
            doubt=self.steering.lasting_doubt(replace(rest, pending=(first,)), replaced.asked),
        )

    def _begun(self, reading: Reading, state: State) -> State:
        if state.move == Move.AFFIRM and self.steering.says_yes:  # "yes, and ..."
            added = tuple(
                request for request in reading.requests if not self.steering.agrees((request,), state.pending)
            )
            return replace(state, pending=state.pending + added, move=Move.REQUEST)
        unfinished = [request for request in state.pending if self._analyzer.analyse(request).missing]
        if len(self._prompt.options) > 1 and self._prompt.asked and state.pending:  # "A or B" is still open
            unfinished = [state.pending[0].without([self._prompt.asked])]
        return replace(
            state.afresh(),
            pending=reading.requests,
            shelved=Shelved(unfinished[0], state.doubt) if unfinished else state.shelved,
            undoes=state.move == Move.UNDO and Marker.UNDO in self.utterance.markers,
            move=Move.REQUEST,
        )


def _unexplained(doubt: Doubt | None) -> int:
    return doubt.count if doubt else 0


def _loose(update: Update) -> Score:
    return ZERO.plus(Feature.UNEXPLAINED, bool(update.state.doubt and update.state.doubt.count))


def _not_addressed(evidence: Score) -> Score:
    return ZERO.plus(Feature.NORMALIZER, log_sigmoid(-evidence.total))
