"""What the words that steer a conversation do to a state: yes, no, a choice, undo, "the other way round"."""

from dataclasses import replace

from assistant.dialog.state import Move, Prompt, Shelved, State
from assistant.language.grammar import POSSIBLE_REPAIRS, REPAIRS, Marker
from assistant.language.numbers import numbers_at
from assistant.tagging.clauses import NEGATIONS
from assistant.tagging.terms import NAMED, Loose, Mention, Term, Utterance
from assistant.understanding.accounting import Account, doubt_about
from assistant.understanding.analysis import Analyzer
from assistant.understanding.context import Context
from assistant.understanding.doubts import NO_DOUBT, Doubt, Reason
from assistant.understanding.request import Request, Requests

PLAIN_MOVES = {
    Marker.UNDO: Move.UNDO,
    Marker.BYE: Move.BYE,
    Marker.CANCEL: Move.CANCEL,
    Marker.HELP: Move.HELP,
    Marker.REPEAT: Move.REPEAT,
}
_MOVES = {Marker.SWAP, Marker.AGAIN, *PLAIN_MOVES}
_LASTING = {Reason.LIMIT, Reason.DENIAL, Reason.UNLIKE, Reason.TANGLED, Reason.MISHEARD}
_ACKNOWLEDGING = {Marker.STOP, Marker.CANCEL, Marker.THANKS, Marker.YES, Marker.NO}


class Steering:
    def __init__(self, utterance: Utterance, prompt: Prompt, analyzer: Analyzer) -> None:
        self._utterance, self._prompt, self._analyzer, self._context = utterance, prompt, analyzer, Context(analyzer)
        self.denied = [mention for term in utterance.denied for mention in _denied_mentions(term)]
        markers, proposes = utterance.markers, len(prompt.options) == 1 or bool(prompt.move)
        # A negation of no concept is about the conversation: "absolutely not", "don't undo it".
        self._negates = bool(markers & NEGATIONS) and not self.denied
        negations = {Marker.DONT} if self.denied else NEGATIONS  # "not five, undo that" does undo
        negated = [clause.markers for clause in utterance.clauses if clause.markers & negations]
        negated += [term.unused.markers for term in utterance.denied]  # "cancel it" may be a concept too
        self._negates_a_move = any(each & _MOVES for each in negated)
        refuses = ((proposes and self._negates) or markers == {Marker.OTHER}) and not utterance.terms
        self.says_no = refuses or (bool(markers & REPAIRS) and (Marker.YES not in markers or Marker.NO in markers))
        self.says_yes = proposes and Marker.YES in markers and not self.says_no
        steers = markers & _MOVES and not self._negates_a_move
        says_more = utterance.terms or steers or utterance.strays or utterance.factor
        self.only_denies = not says_more and (self.says_no or bool(self.denied))

    def contradicts(self, state: State) -> bool:
        """Whether the state holds what the user has just denied."""
        requests = state.pending or state.last
        if self.denied:
            return any(self.denied_in(request) for request in requests)
        if self.only_denies and not state.pending:
            return not state.runner_up
        return self.only_denies and any(self.agrees(requests, option) for option in self._prompt.options)

    def steer(self, state: State) -> State | None:
        """The state after the words that steer the conversation, if there are any."""
        utterance, options = self._utterance, self._prompt.options
        markers, choice = utterance.markers, -1 if Marker.OTHER in utterance.markers else utterance.choice
        if state.notified and self._only_acknowledges():
            return replace(state, move=Move.ACKNOWLEDGE)
        if utterance.withdrawn:
            return _called_off(state, Move.DECLINE)
        if len(options) > 1 and choice is not None and choice < len(options) and not (self._negates or self.denied):
            chosen = self.affirm(state, options[choice])
            account = Account(chosen.pending, earlier=chosen.pending, obeyed={Marker.OTHER, *POSSIBLE_REPAIRS})
            doubt = doubt_about(account, _without_the_choice(utterance))
            return replace(chosen, doubt=doubt or self.lasting_doubt(state, self._prompt.asked))
        if self._negates_a_move and not (self.says_no or utterance.terms):
            return replace(state, move=Move.DECLINE)
        if repeated := self._repeated(state):
            return repeated
        if Marker.RESUME in markers and state.shelved:
            return replace(state.resumed(), move=Move.REQUEST)
        if plain := self._plain_move(state):
            return plain
        if self.says_yes and self._agrees_wholly(state):
            return _called_off(state, self._prompt.move) if self._prompt.move else self.affirm(state, options[0])
        if self.only_denies:
            is_to_a_caller = Marker.HELLO in markers and not self._prompt.is_question  # "hi, no, I'm at home"
            return None if is_to_a_caller else self._deny(state)
        if markers & {Marker.THANKS, Marker.YES}:
            return replace(state, move=Move.THANKS)
        return replace(state, move=Move.HELLO) if Marker.HELLO in markers else None

    def affirm(self, state: State, proposal: Requests) -> State:
        if not proposal[0].goals:
            held = state.pending[0] if state.pending else self._analyzer.infer(proposal[0].values)[0]
            pending: Requests = (held.joined(proposal[0].values),)
        else:
            pending = proposal
        slots = frozenset(concept for request in proposal for concept in request.values)
        return replace(state, pending=pending, move=Move.AFFIRM, grounded=state.grounded | slots, doubt=NO_DOUBT)

    def lasting_doubt(self, state: State, asked: str | None) -> Doubt:
        """Filling a slot settles neither whether a command was wanted now, nor a value that "A or B" left unsaid."""
        reasons, lasting = state.doubt.reasons, set[Reason]()
        if asked and self._prompt.options:
            lasting = {Reason.UNKNOWN_WORD, *_LASTING}
        elif asked and not self._analyzer.is_enquiry(state.pending):
            lasting = _LASTING
        return Doubt(reasons & lasting)

    def agrees(self, requests: Requests, option: Requests) -> bool:
        if option[0].goals:
            return [self._analyzer.frames(r) for r in requests] == [self._analyzer.frames(r) for r in option]
        return any(set(option[0].mentions) <= set(request.mentions) for request in requests)

    def denied_in(self, request: Request) -> list[str]:
        """The request's concepts that the user denies. A slot that is named with a value is denied only with it."""
        if self._denies_another(request) or all(term.optional for term in self._utterance.denied):
            return []
        valued = {concept for concept, value in self.denied if value is not None}
        return [
            c for c, v in request.mentions if (c, v) in self.denied or ((c, None) in self.denied and c not in valued)
        ]

    def _denies_another(self, request: Request) -> bool:
        """ "Don't cancel the alarm" says nothing against having set it."""
        utterance, own = self._utterance, self._analyzer.subject_of(request).concepts
        under_a_dont = (t for t in utterance.denied if Marker.DONT in utterance.clauses[t.clause].markers)
        return any(
            all(concept not in request.values for concept in concepts) and any(concept in own for concept in concepts)
            for concepts in (
                {c for sense in t.senses for c, _ in sense.mentions} for t in under_a_dont if not t.optional
            )
        )

    def _only_acknowledges(self) -> bool:
        """As "stop", "okay" or "thanks" does."""
        utterance, markers = self._utterance, self._utterance.markers
        is_bare = utterance.could_steer and not (utterance.strays or self.denied)
        others = markers - _ACKNOWLEDGING - ({Marker.UNDO} if Marker.CANCEL in markers else set())
        return is_bare and bool(markers & _ACKNOWLEDGING) and others <= {Marker.HESITATE, Marker.CLAUSE, Marker.REFER}

    def _agrees_wholly(self, state: State) -> bool:
        """Any concepts are left to the readings, which may add to the proposal or mend it."""
        proposal = self._prompt.options[0] if self._prompt.options else state.last
        account = Account(proposal, passes_asides=False, obeyed={Marker.UNDO} if self._prompt.move else set())
        return not doubt_about(account, replace(self._utterance, terms=()))

    def _doubt(self, state: State, *obeyed: Marker, terms: bool = True) -> Doubt:
        known = state.pending or state.last
        utterance = self._utterance if terms and not self._utterance.could_steer else replace(self._utterance, terms=())
        return doubt_about(Account(known, earlier=known, obeyed=set(obeyed)), utterance)

    def _plain_move(self, state: State) -> State | None:
        utterance, markers = self._utterance, self._utterance.markers
        if Marker.STOP in markers and (utterance.could_steer and not utterance.strays):
            is_a_command = utterance.terms and (not self._prompt.is_question or self._is_proposed())
            return None if is_a_command or self._negates else _called_off(state, Move.CANCEL)
        mends = Marker.REPAIR in markers and bool(utterance.terms)  # "scratch that" before a value
        move = next((move for marker, move in PLAIN_MOVES.items() if marker in markers), None)
        if mends or move is None or self._negates_a_move:
            return None
        if move == Move.UNDO and self._prompt.is_question and Marker.CANCEL in markers:  # "scratch that" is either
            move = Move.CANCEL
        if move == Move.UNDO:
            return self._undo(state)
        return _called_off(state, move) if move == Move.CANCEL else replace(state, move=move)

    def _undo(self, state: State) -> State:
        """The latest change, unless the words name another: "put the volume back"."""
        doubt, goals = self._doubt(state, Marker.UNDO, *POSSIBLE_REPAIRS, terms=False), self._analyzer.domain.goals
        terms = (term for term in self._utterance.terms if not (term.optional or term.unused.markers))
        named = {concept for term in terms for sense in term.senses for concept, _ in sense.mentions}
        done = (*state.earlier, *state.last)
        fitting = [request for request in done if any(named & goals[goal].concepts() for goal in request.goals)]
        if named and not fitting:
            doubt = doubt.plus(Reason.UNKNOWN_WORD)
        earlier = tuple(request for request in fitting[-1:] if request not in state.last)
        return replace(_called_off(state, Move.UNDO), replaces=earlier, doubt=doubt)

    def _is_proposed(self) -> bool:
        return any(
            set(sense.mentions) <= set(request.mentions)
            for sense in self._utterance.terms[0].senses
            for option in self._prompt.options
            for request in option
        )

    def _repeated(self, state: State) -> State | None:
        """The latest request again: as it was, the other way round, or with its number multiplied."""
        markers, factor = self._utterance.markers, self._utterance.factor
        requests = state.pending or state.last[-1:]
        if not requests:
            return None
        if factor:
            changed = self._context.scaled(requests[0], factor)
        elif Marker.OTHER in markers:
            changed = self._context.the_other(requests[0])
        elif Marker.SWAP in markers:
            changed = self._context.swapped(requests[0])
            changed = None if changed and self.agrees((changed,), requests[:1]) else changed
        else:
            steers = markers & PLAIN_MOVES.keys()
            changed = requests[0] if Marker.AGAIN in markers and not (state.pending or steers) else None
        if changed is None:
            return None
        corrects = self.says_no or (Marker.OTHER in markers and not markers & {Marker.AND, Marker.FOLLOW})
        replaces = state.replaces if state.pending or not corrects else requests
        after = replace(state, pending=(changed, *requests[1:]), replaces=replaces, move=Move.REQUEST)
        obeyed = (Marker.SWAP, Marker.OTHER, Marker.AGAIN, Marker.FACTOR, *POSSIBLE_REPAIRS)
        return replace(after, doubt=self._doubt(after, *obeyed))

    def _deny(self, state: State) -> State:
        if state.runner_up:
            return replace(state, pending=state.last, replaces=state.replaces, runner_up=False, move=Move.DENY)
        if not self.contradicts(state):
            return replace(state, move=Move.DENY if state.pending or not self.denied else Move.DECLINE)
        proposed = [c for option in self._prompt.options for r in option if not r.goals for c in r.values]
        if state.pending and (self.denied or proposed):
            rest = (request.without(self.denied_in(request) or proposed) for request in state.pending)
            return replace(state, pending=tuple(request for request in rest if request.mentions), move=Move.DENY)
        if state.pending:
            # What was misheard can still be mended. What was never meant is gone.
            shelved = None if state.doubt else Shelved(state.pending[0])
            return replace(state, pending=(), shelved=shelved, move=Move.DENY, doubt=NO_DOUBT)
        if not self.denied:
            return replace(state, move=Move.DENY)
        mistaken = next(request for request in reversed(state.last) if self.denied_in(request))
        rest_of_it = mistaken.without(self.denied_in(mistaken))
        if not any(concept in self._analyzer.slots for concept in rest_of_it.values):
            return replace(state, move=Move.UNDO, replaces=(mistaken,))
        return replace(state, pending=(rest_of_it,), replaces=(mistaken,), move=Move.DENY)


def _without_the_choice(utterance: Utterance) -> Utterance:
    """In a domain that counts nothing, the ordinal of "the second one" is no concept, and would seem to have no job."""

    def is_ordinal(item: Loose) -> bool:
        return any(number.ordinal for number in numbers_at(utterance.words, item.place.start))

    clauses = (replace(c, loose=tuple(item for item in c.loose if not is_ordinal(item))) for c in utterance.clauses)
    return replace(utterance, terms=(), clauses=tuple(clauses))


def _called_off(state: State, move: Move) -> State:
    return replace(state, move=move, pending=(), shelved=None, replaces=(), undoes=False, doubt=NO_DOUBT)


def _denied_mentions(term: Term) -> list[Mention]:
    """A denied value is denied in every role, unless its slot is named with it."""
    named = [sense for sense in term.senses if sense.support >= NAMED]
    return [mention for sense in named or term.senses for mention in sense.mentions]
