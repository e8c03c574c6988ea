"""What an utterance does to a dialogue state: the states that may follow, each with its log probability."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.belief.network import log_sigmoid
from assistant.dialog.state import Act, Move, Prompt, Shelved, State
from assistant.dialog.steering import PLAIN_MOVES, Steering
from assistant.language.grammar import POSSIBLE_REPAIRS, Marker
from assistant.tagging.terms import Mention
from assistant.understanding.accounting import Account, doubt_about
from assistant.understanding.alternatives import alternatives
from assistant.understanding.analysis import Analyzer
from assistant.understanding.candidates import RIVAL_READINGS, Candidate, Candidates
from assistant.understanding.context import Antecedent, Context, Relation
from assistant.understanding.doubts import NO_DOUBT, Doubt, Reason
from assistant.understanding.evidence import Evidence
from assistant.understanding.features import ZERO, Feature, Score
from assistant.understanding.parses import Interpretation
from assistant.understanding.readings import MAX_TERMS, Reading
from assistant.understanding.request import Request

_SURELY_A_REQUEST = 2.0  # log odds
_WORST_IGNORED = -1.0  # words that were not for the assistant share the faults of their best reading only this far


@dataclass(frozen=True)
class Update:
    state: State
    score: Score = ZERO
    evidence: Score = ZERO  # the log odds that the words were meant for the assistant
    earlier: Request | None = None  # the unfinished request that it changed


class Updater:
    """Applies one utterance to any number of states."""

    def __init__(self, interpretation: Interpretation, prompt: Prompt, analyzer: Analyzer) -> None:
        self.utterance, self._prompt, self._analyzer = interpretation.utterance, prompt, analyzer
        self._evidence = Evidence(self.utterance, interpretation.resemblance, analyzer)
        self._context = Context(analyzer)
        self.steering = Steering(self.utterance, prompt, analyzer)
        self._candidates = Candidates(interpretation, self._evidence, self.steering.denied)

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
        found = list(self._requests(state, steered))
        if steered and steered.move == Move.AFFIRM and self.utterance.terms and not found:
            steered = None if doubt_about(Account(steered.pending), self.utterance) else steered
        if steered and (not found or self._prefers_steering(state, steered, found[0])):
            found = [
                Update(
                    steered,
                    evidence=self._evidence.steering(steered.doubt if steered.move == Move.REQUEST else NO_DOUBT),
                    earlier=earlier,
                )
            ]
        ignored = replace(state, move=Move.OTHER)
        if not found:
            return [Update(ignored, earlier=earlier)]
        best = found[0]
        shared = best.score if best.score.total > _WORST_IGNORED else ZERO.plus(Feature.NORMALIZER, _WORST_IGNORED)
        addressed = [
            replace(u, score=u.score + u.evidence + _not_addressed(u.evidence) + self._loose(u)) for u in found
        ]
        return [
            *addressed,
            Update(ignored, shared + _not_addressed(best.evidence) + self._loose(best), earlier=earlier),
        ]

    def _loose(self, update: Update) -> Score:
        """A "too" with nothing before it has no job either, and is more likely a "two"."""
        doubt = update.state.doubt
        follows_nothing = Marker.FOLLOW in self.utterance.markers and not (update.state.last or update.earlier)
        return ZERO.plus(Feature.UNEXPLAINED, bool(doubt.count or Reason.UNLIKE in doubt.reasons or follows_nothing))

    def _prefers_steering(self, state: State, steered: State, update: Update) -> bool:
        """Words about the conversation may name the request that they are about: "undo the last change"."""
        read = update.state
        if not self.utterance.terms:  # likeness alone has proposed the request
            is_a_stray_yes = steered.move == Move.THANKS and self.utterance.strays  # "I'm absolutely freezing"
            return update.evidence.total < _SURELY_A_REQUEST and not is_a_stray_yes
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
        if steered.move == Move.UNDO and Reason.UNNAMED in read.doubt.reasons:
            return True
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
        came_to_nothing = self._prompt.act == Act.REJECT or (state.act == Move.DENY and not self._prompt.is_question)
        for request in reversed([request for request in done if self.steering.denied_in(request)] or done):
            subject = self._subject(request)
            earlier = self._antecedent(request, state, unfinished=False)
            earlier = replace(
                earlier,
                remote=bool(state.pending) or subject in passed,
                passed_over=bool(passed),
                challenged=earlier.challenged or (was_asked_what_instead and request in state.last),
                interrupted=came_to_nothing or subject in map(self._subject, state.pending),
            )
            passed.add(subject)
            # A question outlives a correction of another subject.
            aside = (Shelved(other, state.doubt) for other in state.pending if self._subject(other) != subject)
            found[earlier] = replace(
                state, pending=(), replaces=(request,), doubt=NO_DOUBT, shelved=next(aside, state.shelved)
            )
        return found

    def _subject(self, request: Request) -> str:
        return self._analyzer.subject_of(request).name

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
        may_be_new = all(each.remote or each.passed_over or each.interrupted for each in antecedents)
        starts = [None] if may_be_new or len(self.utterance.terms) > 2 else []
        recent = [*map(self._subject, before.pending), *before.subjects]
        mended = (*before.pending, *before.last, *before.earlier) if self.utterance.denied else ()
        account = Account((), mended, {Marker.UNDO} if state.move == Move.UNDO else set())
        ranked = self._candidates.ranked([*starts, *antecedents], recent, account)
        for candidate in _rivals(ranked, self._analyzer):
            (whole, parse, doubt), behind = candidate, ranked[0].rank - candidate.rank
            fit = ranked[0].reading.fit.total
            rivalry = Score.of({Feature.BEHIND_BEST_READING: behind, Feature.FIT_ACROSS_HYPOTHESES: fit})
            replaced = whole.antecedent if whole.relation == Relation.REPLACE else None
            for reading in [whole] if parse.names_its_goals else alternatives(whole, self.utterance, self._analyzer):
                after = (
                    self._mended(reading, replaced, antecedents[replaced]) if replaced else self._begun(reading, state)
                )
                yield Update(
                    self._finished(after, reading, doubt),
                    score=reading.score + rivalry,
                    evidence=self._evidence.addressed(whole, doubt),
                    earlier=state.pending[0] if replaced and state.pending else None,
                )

    def _finished(self, after: State, reading: Reading, doubt: Doubt) -> State:
        """A yes that says the proposal again is still a yes, and so is its own command."""
        options = self._prompt.options
        if len(options) == 1 and not doubt.count and self.steering.agrees(after.pending, options[0]):
            commands = any(
                value is True for term in self.utterance.terms for s in term.senses for _, value in s.mentions
            )
            if self.steering.says_yes or (commands and not self.steering.says_no):
                return self.steering.affirm(after, options[0])
        answered = self._prompt.asked if self._prompt.asked in reading.said else None
        return replace(after, said=reading.said, answered=answered, doubt=doubt.plus(*after.doubt.reasons))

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
        lasting = self.steering.lasting_doubt(replace(rest, pending=(first,)), replaced.asked)
        return replace(
            rest,
            pending=(*reading.requests, *others),
            move=Move.REQUEST,
            grounded=rest.grounded & unchanged,
            doubt=Doubt(rest.doubt.reasons) if replaced.interrupted else lasting,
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


def _rivals(ranked: list[Candidate], analyzer: Analyzer) -> Iterator[Candidate]:
    """The best, and those close behind it. One that only has more or fewer of a better one's values is no rival."""
    seen: list[set[Mention]] = []
    for candidate in ranked:
        requests = candidate.reading.requests
        if ranked[0].rank - candidate.rank > RIVAL_READINGS:
            break
        values = {mention for request in requests for mention in request.given}
        values.add(("subjects", " ".join(analyzer.subjects_of(requests))))
        if not any(each.parse.accounted for each in ranked):  # examples that differ only in their goals
            values |= {("goal", goal) for request in requests for goal in request.goals}
        if not any(values <= better or better <= values for better in seen):
            seen.append(values)
            yield candidate


def _not_addressed(evidence: Score) -> Score:
    return ZERO.plus(Feature.NORMALIZER, log_sigmoid(-evidence.total))
