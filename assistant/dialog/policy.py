"""Decides from the beam whether to act, ask, clarify, confirm or reject."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Set
from dataclasses import dataclass, replace

from assistant.dialog.backend import Refusal
from assistant.dialog.beam import Beam, Scored, merged, normalized
from assistant.dialog.gate import Ruling, ruling
from assistant.dialog.state import Act, Move, Prompt, Shelved, State
from assistant.understanding.analysis import Analyzer
from assistant.understanding.doubts import NO_DOUBT, Doubt, Reason
from assistant.understanding.request import Frame, Request, Requests, nodes_of

MAX_OPTIONS = 5
_RIVAL = 0.7  # a state with this share of the best one's belief is offered beside it
_WORTH_ASKING = 0.35  # the belief in some request below which a question would be a guess
_WORTH_OFFERING = 0.2  # and in the one that is asked about
_SURE_OF_A_NAME = 0.97  # in a very long list, the right one is often in no hypothesis at all
_WORTH_NAMING = 0.02
_SHELF_LIFE = 2  # actions
_CLOSE, _CLOSE_FOR_A_SMALL_WORD = 0.5, 0.05  # the share of an outcome that must explain every word

_REQUESTING = (Move.REQUEST, Move.AFFIRM, Move.DENY)


@dataclass(frozen=True)
class Outcome:
    """States that would lead to the same reply, and the belief that they hold together."""

    best: Scored
    belief: float

    @property
    def state(self) -> State:
        return self.best.state

    @property
    def requests(self) -> Requests:
        return self.state.pending if self.state.move in _REQUESTING else ()


@dataclass(frozen=True)
class Decision:
    outcome: Outcome
    run: Requests = ()  # to carry out now
    open: Requests = ()  # to keep; the question is about the first
    question: Prompt | None = None
    reasons: frozenset[Reason] = frozenset()  # that the gate weighed
    unknown: Doubt = NO_DOUBT  # the name that kept a rejected turn from being a request
    agreed: str = ""  # the back end's question about the first request, which has had its yes
    refusal: Refusal | None = None  # of a request that is therefore not worth confirming


class Policy:
    def __init__(self, analyzer: Analyzer) -> None:
        self.analyzer = analyzer
        self._threshold = max(subject.thresholds.act for subject in analyzer.subjects.all)

    def outcomes(self, beam: Beam) -> list[Outcome]:
        groups = defaultdict(list)
        for scored in beam:
            groups[self._key(scored.state)].append(scored)
        found = (
            Outcome(self._representative(group), sum(scored.probability for scored in group))
            for group in groups.values()
        )
        return sorted(found, key=lambda outcome: -outcome.belief)

    def decide(self, beam: Beam) -> Decision:
        outcomes = self.outcomes(beam)
        requesting = [outcome for outcome in outcomes if outcome.requests]
        best = outcomes[0]
        if best.state.move == Move.OTHER and sum(outcome.belief for outcome in requesting) > 0.5:
            best = requesting[0]
        if not best.requests:
            return self._about_a_move(best, requesting)
        if sum(outcome.belief for outcome in requesting) < _WORTH_ASKING:
            return Decision(_ignored(best))
        reasons = self._reasons(best)
        match ruling(reasons, best.requests, self.analyzer):
            case Ruling.REFUSE:
                unknown = best.state.doubt if best.state.doubt.is_name else NO_DOUBT
                return Decision(_ignored(best), reasons=reasons, unknown=unknown)
            case Ruling.CONFIRM:
                return replace(self._checking(best, requesting), reasons=reasons)
        ready = tuple(request for request in best.requests if self.analyzer.analyse(request).complete)
        rest = tuple(request for request in best.requests if request not in ready)
        return Decision(best, ready, rest, self.question_about(rest) if rest else None, reasons)

    def _reasons(self, outcome: Outcome) -> frozenset[Reason]:
        """Those that came with the request, and those that only the whole beam shows."""
        state, reasons = outcome.state, set(outcome.state.doubt.reasons)
        if outcome.belief < self._needed(outcome):
            reasons.add(Reason.UNSURE)
        if state.move == Move.DENY:
            reasons.add(Reason.UNSAID)
        is_in_vain = self.analyzer.is_final(state.replaces)  # a correction of what is final gets refused
        if self.analyzer.is_final(state.pending) and state.move != Move.AFFIRM and not is_in_vain:
            reasons.add(Reason.FINAL)
        return frozenset(reasons)

    def _about_a_move(self, best: Outcome, requesting: list[Outcome]) -> Decision:
        """For a turn that requests nothing. An undo and a goodbye are too costly to guess."""
        if best.state.move in (Move.UNDO, Move.BYE) and (best.belief < self._threshold or best.state.doubt):
            question = Prompt(Act.CONFIRM, move=best.state.move) if best.belief > 0.5 else None
            return Decision(_ignored(best), question=question)
        near = (outcome.state.doubt for outcome in requesting[:1] if outcome.belief >= _WORTH_NAMING)
        return Decision(best, unknown=next((doubt for doubt in near if doubt.is_name), NO_DOUBT))

    def _checking(self, best: Outcome, requesting: list[Outcome]) -> Decision:
        """With the question that settles the most."""
        rivals = [outcome for outcome in requesting if outcome.belief >= _RIVAL * best.belief][:MAX_OPTIONS]
        if len(rivals) > 1 and (choice := self._choice(rivals)):
            return Decision(best, (), best.requests, choice)
        if best.belief < _WORTH_OFFERING:
            return Decision(_ignored(best))
        requests = tuple(sorted(best.requests, key=lambda request: self.analyzer.analyse(request).complete))
        return Decision(best, (), requests, self.question_about(requests))

    def question_about(self, requests: Requests) -> Prompt:
        """The question that backward inference calls for."""
        analysis = self.analyzer.analyse(requests[0])
        if analysis.invalid:
            return Prompt(Act.CLARIFY, analysis.invalid[0])
        if analysis.spurious:
            return Prompt(Act.CLARIFY, options=((requests[0].without(analysis.spurious), *requests[1:]),))
        return Prompt(Act.ASK, analysis.missing[0]) if analysis.missing else Prompt(Act.CONFIRM, options=(requests,))

    def settle(self, beam: Beam, decision: Decision, done: Requests) -> Beam:
        """The beam once the reply is given. Every state learns what was really done."""
        chosen = decision.outcome.state
        if not (done or (decision.question and decision.open)):
            kept = [scored for scored in beam if self._key(scored.state) == self._key(chosen)]
            return normalized(kept or [replace(decision.outcome.best, score=0.0)])
        if not done and decision.open == decision.outcome.requests:
            return normalized([s for s in beam if s.state.pending and s.state.move in _REQUESTING])
        spared = tuple(request for request in chosen.last if request not in chosen.replaces) if chosen.replaces else ()
        last = spared + done if done else chosen.last
        latest = [self.analyzer.subject_of(request).name for request in reversed(last)]
        before = (request for request in (*chosen.earlier, *chosen.last) if request not in chosen.replaces)
        after = State(
            pending=decision.open,
            last=last,
            earlier=self._latest_of_each(before, but_for={*latest}),
            subjects=tuple(dict.fromkeys([*(latest if done else ()), *chosen.subjects])),
            shelved=_aged(chosen.shelved, done),
            replaces=() if done else chosen.replaces,
            move=Move.REQUEST,
            answered=chosen.answered,
            doubt=chosen.doubt if decision.open else NO_DOUBT,
            act=chosen.act,
        )
        losers = [
            Scored(replace(after, last=scored.state.pending, replaces=done, runner_up=True), scored.score)
            for scored in beam
            if not decision.open and self._is_runner_up(scored.state, chosen, done)
        ]
        return normalized(merged([Scored(after), *losers]))

    def _latest_of_each(self, requests: Iterable[Request], but_for: Set[str]) -> Requests:
        by_subject = {self.analyzer.subject_of(request).name: request for request in requests}
        return tuple(request for name, request in by_subject.items() if name not in but_for)

    def _representative(self, group: list[Scored]) -> Scored:
        """The best state, unless it has a doubt that a close hypothesis with the same outcome does not have."""
        plain = [s for s in group if ruling(s.state.doubt.reasons, s.state.pending, self.analyzer) == Ruling.ACT]
        share = sum(scored.probability for scored in plain) / sum(scored.probability for scored in group)
        is_slight = group[0].state.doubt.reasons == {Reason.SMALL_WORD}
        return plain[0] if share >= (_CLOSE_FOR_A_SMALL_WORD if is_slight else _CLOSE) else group[0]

    def _needed(self, outcome: Outcome) -> float:
        """A lower threshold is for doubt about a word or two. In a sentence the doubt is whom it was meant for."""
        limits = [self.analyzer.subject_of(request).thresholds for request in outcome.requests]
        if not self.analyzer.of_long_lists.isdisjoint(outcome.state.said) and outcome.state.move == Move.REQUEST:
            return max(_SURE_OF_A_NAME, *(own.act for own in limits))
        present, special = nodes_of(outcome.requests[0].mentions), limits[0].act_with
        brief = len(outcome.best.heard.split()) <= 2
        return next((special[node] for node in special if brief and node in present), max(own.act for own in limits))

    def _is_runner_up(self, state: State, chosen: State, done: Requests) -> bool:
        differs = state.move == Move.REQUEST and self._key(state) != self._key(chosen)
        return (
            differs
            and len(state.pending) == len(done)
            and all(self.analyzer.analyse(r).complete for r in state.pending)
        )

    def _choice(self, rivals: list[Outcome]) -> Prompt | None:
        """An "A or B" question, unless asking for what all of them lack would settle the matter as well."""
        options = tuple(tuple(r.without(self.analyzer.analyse(r).spurious) for r in o.requests) for o in rivals)
        frames = [[frame for request in option for frame in self.analyzer.frames(request)] for option in options]
        options = tuple(option for index, option in enumerate(options) if frames[index] not in frames[:index])
        if len(options) < 2 or any(self.analyzer.analyse(r).invalid for option in options for r in option):
            return None
        if all(len(option) == 1 for option in options):
            frames = _unshared(frames)
        differing = {
            key for f in frames for key in f[0].keys() | frames[0][0].keys() if f[0].get(key) != frames[0][0].get(key)
        }
        if len(differing) > 1 and "goal" not in differing and self.analyzer.analyse(options[0][0]).missing:
            return None
        values = [{item for frame in option for item in frame.items()} for option in frames]
        if any(values[0] <= other or other <= values[0] for other in values[1:]) or max(map(len, frames)) > 1:
            return None  # options that long or that alike are hard to tell apart by ear
        same_shape = all(len(f) == 1 and f[0].keys() == frames[0][0].keys() for f in frames)
        asked = next(iter(differing)) if same_shape and len(differing) == 1 and "goal" not in differing else None
        if asked and self.analyzer.domain.concepts[asked].kind == "words":
            return None  # rival hearings of free words sound the same
        return Prompt(Act.CLARIFY, asked, options)

    def _key(self, state: State) -> Hashable:
        if state.move not in _REQUESTING or not state.pending:
            return state.move
        frames = frozenset(tuple(f.items()) for request in state.pending for f in self.analyzer.frames(request))
        return (
            frames,
            all(self.analyzer.analyse(request).complete for request in state.pending),
            state.replaces,
            state.undoes,
        )


def _unshared(options: list[list[Frame]]) -> list[list[Frame]]:
    """The options without the frames that all of them have, unless that leaves one of them empty."""
    own = [[frame for frame in option if not all(frame in other for other in options)] for option in options]
    return own if all(own) else options


def _ignored(outcome: Outcome) -> Outcome:
    """The outcome as if its words had not been meant for the assistant."""
    return replace(outcome, best=replace(outcome.best, state=replace(outcome.state, move=Move.OTHER)))


def _aged(shelved: Shelved | None, done: Requests) -> Shelved | None:
    """It waits through the action that shelved it and one more, unless one of those has its goal."""
    if shelved is None or shelved.age >= _SHELF_LIFE:
        return None
    if any(goal in shelved.request.goals for request in done for goal in request.goals):
        return None
    return replace(shelved, age=shelved.age + 1)
