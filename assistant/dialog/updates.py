"""What an utterance does to a dialogue state: the states that may follow, each with its log probability."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.belief.network import log_sigmoid
from assistant.dialog.state import Move, Prompt, State
from assistant.language.grammar import REPAIRS, Marker
from assistant.tagging.terms import NAMED, Mention, Term, Utterance
from assistant.understanding.alternatives import alternatives
from assistant.understanding.analysis import Analyzer
from assistant.understanding.context import Antecedent, Context, Relation
from assistant.understanding.evidence import evidence_for, is_unsettled, steering_evidence
from assistant.understanding.features import ZERO, Feature, Score
from assistant.understanding.readings import Reader, Reading
from assistant.understanding.request import Request, Requests

_RIVAL_READINGS = 0.8  # how far behind the best they may be
_WORST_IGNORED = -1.0  # words that were not for the assistant share the faults of their best reading only this far

_PLAIN_MOVES = {
    Marker.UNDO: Move.UNDO,
    Marker.BYE: Move.BYE,
    Marker.CANCEL: Move.CANCEL,
    Marker.HELP: Move.HELP,
    Marker.REPEAT: Move.REPEAT,
}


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
        self._denied = [mention for term in utterance.denied for mention in _denied_mentions(term)]
        affirmed = {mention for term in utterance.terms if len(term.senses) == 1 for mention in term.senses[0].mentions}
        self._refused = {mention for mention in self._denied if mention[1] is not None} - affirmed
        markers = utterance.markers
        self._says_no = bool(markers & REPAIRS) and Marker.YES not in markers
        self._says_yes = Marker.YES in markers and Marker.NO not in markers and len(prompt.options) == 1
        steers = markers & {Marker.SWAP, Marker.AGAIN, *_PLAIN_MOVES}
        self.only_denies = not (utterance.terms or steers or utterance.strays) and (self._says_no or bool(self._denied))

    def contradicts(self, state: State) -> bool:
        """Whether the state holds what the user has just denied."""
        requests = state.pending or state.last
        if self._denied:
            return any(self._denied_in(request) for request in requests)
        if self.only_denies and not state.pending:
            return not state.runner_up
        return self.only_denies and any(self._agrees(requests, option) for option in self._prompt.options)

    def updates(self, state: State) -> list[Update]:
        """The in-domain updates, and the one in which the words were not meant for the assistant."""
        state = replace(state, said=frozenset(), unsettled=False)
        steered, earlier = self._steer(state), next(iter(state.pending), None)
        either = self.utterance.could_steer and Marker.CANCEL in self.utterance.markers  # a value, or a cancellation
        found = list(self._requests(state if either else steered or state)) if self.utterance.terms else []
        if steered and (not found or self._prefers_steering(state, steered, found[0].state)):
            found = [Update(steered, evidence=steering_evidence(self.utterance), earlier=earlier)]
        ignored = replace(state, move=Move.OTHER)
        if not found:
            return [Update(ignored, earlier=earlier)]
        best = found[0]
        shared = best.score if best.score.total > _WORST_IGNORED else ZERO.plus(Feature.NORMALIZER, _WORST_IGNORED)
        addressed = [replace(u, score=u.score + u.evidence + _not_addressed(u.evidence)) for u in found]
        return [*addressed, Update(ignored, shared + _not_addressed(best.evidence), earlier=earlier)]

    def _prefers_steering(self, state: State, steered: State, read: State) -> bool:
        """Words about the conversation may name the request that they are about: "undo the last change"."""
        if self._prompt.asked in read.said and self.utterance.could_steer:  # an answer such as "it doesn't matter"
            return False
        if self.utterance.could_steer:
            return steered.move == Move.REQUEST or (steered.move == Move.CANCEL and bool(state.pending))
        if self.utterance.choice is not None and steered.move == Move.AFFIRM:
            return True
        if steered.move not in _PLAIN_MOVES.values():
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

    def _steer(self, state: State) -> State | None:
        """The state after the words that steer the conversation, if there are any."""
        markers, options, choice = self.utterance.markers, self._prompt.options, self.utterance.choice
        if len(options) > 1 and choice is not None and choice < len(options):
            return self._affirm(state, options[choice])
        if Marker.SWAP in markers and (swapped := self._swap(state)):
            return swapped
        if Marker.RESUME in markers and state.shelved:
            return replace(state, pending=(state.shelved,), shelved=None, move=Move.REQUEST)
        mends = Marker.REPAIR in markers and bool(self.utterance.terms)  # "scratch that" before a value
        if not mends and (move := next((move for marker, move in _PLAIN_MOVES.items() if marker in markers), None)):
            if move == Move.UNDO and state.pending and Marker.CANCEL in markers:  # "scratch that" is either
                move = Move.CANCEL
            cleared = move in (Move.CANCEL, Move.UNDO)
            return replace(state, move=move, pending=(), shelved=None, undo=0) if cleared else replace(state, move=move)
        if Marker.AGAIN in markers and state.last and not state.pending:
            return replace(state, pending=state.last[-1:], move=Move.REQUEST)
        if self._prompt.move and Marker.YES in markers and Marker.NO not in markers:
            return replace(state, move=self._prompt.move, pending=(), shelved=None, undo=0)
        if self._says_yes:
            return self._affirm(state, options[0])
        if self.only_denies:
            return self._deny(state)
        if Marker.THANKS in markers or Marker.YES in markers:
            return replace(state, move=Move.THANKS)
        return replace(state, move=Move.HELLO) if Marker.HELLO in markers else None

    def _swap(self, state: State) -> State | None:
        requests = state.pending or state.last[-1:]
        if not requests or not (swapped := self._context.swapped(requests[0])):
            return None
        if self._analyzer.frames(swapped) == self._analyzer.frames(requests[0]):
            return None
        undo = state.undo if state.pending else int(self._says_no)
        return replace(state, pending=(swapped, *requests[1:]), undo=undo, move=Move.REQUEST)

    def _affirm(self, state: State, proposal: Requests) -> State:
        if not proposal[0].goals:
            held = state.pending[0] if state.pending else self._analyzer.infer(proposal[0].values)[0]
            pending: Requests = (held.joined(proposal[0].values),)
        else:
            pending = proposal
        slots = frozenset(concept for request in proposal for concept in request.values)
        return replace(state, pending=pending, move=Move.AFFIRM, grounded=state.grounded | slots)

    def _deny(self, state: State) -> State:
        if state.runner_up:
            return replace(state, pending=state.last, undo=len(state.last), runner_up=False, move=Move.DENY)
        if not self.contradicts(state):
            return replace(state, move=Move.DENY if state.pending or not self._denied else Move.DECLINE)
        proposed = [c for option in self._prompt.options for r in option if not r.goals for c in r.values]
        if state.pending and (self._denied or proposed):
            rest = (request.without(self._denied_in(request) or proposed) for request in state.pending)
            return replace(state, pending=tuple(request for request in rest if request.mentions), move=Move.DENY)
        if state.pending:
            return replace(state, pending=(), shelved=state.pending[0], move=Move.DENY)
        if not self._denied:
            return replace(state, move=Move.DENY)
        index = max(i for i, request in enumerate(state.last) if self._denied_in(request))
        rest_of_it = state.last[index].without(self._denied_in(state.last[index]))
        if not any(concept in self._analyzer.slots for concept in rest_of_it.values):
            return replace(state, move=Move.UNDO)
        pending = (rest_of_it, *state.last[index + 1 :])
        return replace(state, pending=pending, undo=len(pending), move=Move.DENY)

    def _agrees(self, requests: Requests, option: Requests) -> bool:
        if option[0].goals:
            return [self._analyzer.frames(r) for r in requests] == [self._analyzer.frames(r) for r in option]
        return any(set(option[0].mentions) <= set(request.mentions) for request in requests)

    def _denied_in(self, request: Request) -> list[str]:
        """The request's concepts that the user denies. A slot that is named with a value is denied only with it."""
        valued = {concept for concept, value in self._denied if value is not None}
        return [
            c for c, v in request.mentions if (c, v) in self._denied or ((c, None) in self._denied and c not in valued)
        ]

    def _antecedents(self, state: State) -> dict[Antecedent, State]:
        """What the utterance may build on, each with the state that is left if it takes that request's place."""
        found = {}
        if state.pending:
            index = next((i for i, request in enumerate(state.pending) if self._denied_in(request)), 0)
            rest = replace(state, pending=state.pending[:index] + state.pending[index + 1 :])
            found[self._antecedent(state.pending[index], unfinished=True, asked=self._prompt.asked)] = rest
        if state.last and not (state.pending and not self._says_no):
            named = [index for index, request in enumerate(state.last) if self._denied_in(request)]
            for step, index in enumerate(reversed(named or range(len(state.last)))):
                earlier = self._antecedent(state.last[index], unfinished=False, remote=bool(step or state.pending))
                if state.move == Move.DENY and self._prompt.is_question:  # "No." "What should it be?"
                    earlier = replace(earlier, denied=True)
                found[earlier] = replace(state, pending=state.last[index + 1 :], undo=len(state.last) - index)
        about_the_last = state.last and (Marker.FOLLOW in self.utterance.markers or self._says_no)
        if state.shelved and not state.pending and not about_the_last:
            asked = next(iter(self._analyzer.analyse(state.shelved).missing), None)
            earlier = self._antecedent(state.shelved, unfinished=True, asked=asked, remote=True)
            found[earlier] = replace(state, shelved=None)
        return found

    def _antecedent(
        self, request: Request, unfinished: bool, asked: str | None = None, remote: bool = False
    ) -> Antecedent:
        denied = self._denied_in(request)
        asked = next((concept for concept in denied if concept in self._analyzer.slots), asked)
        return Antecedent(request.without(denied), unfinished, asked, denied=bool(denied), remote=remote)

    def _requests(self, state: State) -> Iterator[Update]:
        """An update for each good reading."""
        antecedents = self._antecedents(state)
        afresh = [None] if all(earlier.remote for earlier in antecedents) else []
        readings = self._reader.readings([*afresh, *antecedents])
        allowed = [r for r in readings if not any(set(request.mentions) & self._refused for request in r.requests)]
        readings = [reading for whole in allowed or readings for reading in alternatives(whole, self.utterance)]
        seen: list[set[Mention]] = []
        for reading in readings:
            if (behind := readings[0].score.total - reading.score.total) > _RIVAL_READINGS:
                break
            replaced = reading.antecedent if reading.relation == Relation.REPLACE else None
            after = self._mended(reading, replaced, antecedents[replaced]) if replaced else self._begun(reading, state)
            after = replace(after, said=reading.said, unsettled=is_unsettled(reading, self.utterance))
            # A reading that only has more or fewer of a better one's values is no rival to it.
            values = {mention for request in after.pending for mention in request.given}
            if not any(values <= better or better <= values for better in seen):
                seen.append(values)
                rivalry = {Feature.BEHIND_BEST_READING: behind, Feature.FIT_ACROSS_HYPOTHESES: readings[0].fit.total}
                yield Update(
                    after,
                    score=reading.score + Score.of(rivalry),
                    evidence=evidence_for(reading, self.utterance, self._analyzer),
                    earlier=state.pending[0] if replaced and state.pending else None,
                )

    def _mended(self, reading: Reading, replaced: Antecedent, rest: State) -> State:
        """The state in which the reading has taken an earlier request's place."""
        first = reading.requests[0]
        others = [self._context.completed(request, first) for request in rest.pending]
        unchanged = {concept for concept, _ in set(replaced.request.mentions) & set(first.mentions)}
        grounded = rest.grounded & unchanged
        return replace(rest, pending=(*reading.requests, *others), move=Move.REQUEST, grounded=grounded)

    def _begun(self, reading: Reading, state: State) -> State:
        if state.move == Move.AFFIRM and self._says_yes:  # "yes, and ..."
            return replace(state, pending=state.pending + reading.requests, move=Move.REQUEST)
        unfinished = [request for request in state.pending if self._analyzer.analyse(request).missing]
        undo = len(state.last) if state.move == Move.UNDO and Marker.UNDO in self.utterance.markers else 0
        shelved = unfinished[0] if unfinished else state.shelved
        return State(reading.requests, state.last, shelved, undo, Move.REQUEST, act=state.act)


def _not_addressed(evidence: Score) -> Score:
    return ZERO.plus(Feature.NORMALIZER, log_sigmoid(-evidence.total))


def _denied_mentions(term: Term) -> list[Mention]:
    """A denied value is denied in every role, unless its slot is named with it."""
    named = [sense for sense in term.senses if sense.support >= NAMED]
    return [mention for sense in named or term.senses for mention in sense.mentions]
