"""How dialogues tend to go: the act trigram and the update patterns that rank states (Higashinaka 2009)."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from assistant.dialog.state import Act, Move, Prompt, State
from assistant.understanding.features import Feature
from assistant.understanding.request import Request

Pattern = tuple[bool, ...]

# With no dialogues to learn from: the shares of the user's moves after each kind of prompt.
_RARE_MOVE = 0.05
_AFTER_STATEMENT = {Move.REQUEST: 0.5, Move.OTHER: 0.2}
_AFTER_QUESTION = {Move.REQUEST: 0.6, Move.OTHER: 0.08}
_AFTER_PROPOSAL = {Move.AFFIRM: 0.4, Move.DENY: 0.25, Move.REQUEST: 0.25}
# And how often each attribute of an update holds, in the order of `update_pattern`.
_RATES_AFTER_STATEMENT = (0.5, 0.4, 0.25, 0.5, 0.45, 0.5, 0.5)
_RATES_AFTER_QUESTION = (0.55, 0.4, 0.25, 0.55, 0.25, 0.5, 0.5)
_PRIOR_COUNT = 5.0


def update_pattern(before: Request | None, after: State, prompt: Prompt, grounded: frozenset[str]) -> Pattern:
    """The seven attributes of the paper's figure 5. The sixth implies the fifth, which leaves 96 classes."""
    old = before.values if before else {}
    new = after.pending[0].values if after.pending else {}
    changed = {slot for slot in old.keys() | new.keys() if old.get(slot) != new.get(slot)}
    confirming = {slot for option in prompt.options for request in option for slot in request.values}
    overwritten = {slot for slot in after.said if old.get(slot) is not None}
    return (
        prompt.asked in changed,
        bool(changed & confirming),
        bool(changed & grounded),
        any(old.get(slot) is None for slot in changed),
        bool(overwritten),
        bool(overwritten) and not overwritten & changed,
        not prompt.is_question,
    )


def user_act(state: State) -> str:
    """The type of the act that led to the state: its move, and for a request the slots that it gave."""
    return "-".join([state.move, *sorted(state.said)]) if state.move == Move.REQUEST else state.move


def system_act(prompt: Prompt) -> str:
    return f"{prompt.act}-{prompt.asked}" if prompt.asked else prompt.act


@dataclass(frozen=True)
class Statistics:
    """Counts from dialogues, and the weights of equation 1. With no counts, the defaults above stand alone."""

    trigrams: Mapping[tuple[str, str, str], float] = field(default_factory=dict)
    patterns: Mapping[Pattern, float] = field(default_factory=dict)
    alpha: float = 1.0  # of the hypothesis's posterior
    beta: float = 1.0  # of the act trigram
    gamma: float = 1.0  # of the update pattern
    factors: Mapping[Feature, float] = field(default_factory=dict)  # for the weights of other features

    def act_score(self, previous: str, prompt: Prompt, after: State) -> float:
        """log P(the user's act | their previous act, the assistant's), backed off through the bigram."""
        proposes = len(prompt.options) == 1 or prompt.act == Act.CONFIRM
        shares = _AFTER_PROPOSAL if proposes else _AFTER_QUESTION if prompt.is_question else _AFTER_STATEMENT
        probability = shares.get(after.move, _RARE_MOVE)
        for history in ((), (system_act(prompt),), (previous, system_act(prompt))) if self.trigrams else ():
            count, total = self._counts.get((*history, user_act(after)), 0), self._totals.get(history, 0)
            probability = (count + _PRIOR_COUNT * probability) / (total + _PRIOR_COUNT)
        # A hypothesis's score already says how likely its words are, so of the slots only the change counts here.
        return math.log(probability / self._slots_given_move.get(user_act(after), 1.0))

    def pattern_score(self, pattern: Pattern) -> float:
        rates = _RATES_AFTER_STATEMENT if pattern[-1] else _RATES_AFTER_QUESTION
        default = math.prod(r if holds else 1 - r for holds, r in zip(pattern, rates, strict=True))
        return math.log((self.patterns.get(pattern, 0) + _PRIOR_COUNT * default) / (self._updates + _PRIOR_COUNT))

    @cached_property
    def _slots_given_move(self) -> dict[str, float]:
        counts = {acts[0]: count for acts, count in self._counts.items() if len(acts) == 1}
        requests = {act: count for act, count in counts.items() if act.startswith(Move.REQUEST)}
        return {act: count / sum(requests.values()) for act, count in requests.items()}

    @cached_property
    def _updates(self) -> float:
        return sum(self.patterns.values())

    @cached_property
    def _counts(self) -> Mapping[tuple[str, ...], float]:
        counts: dict[tuple[str, ...], float] = defaultdict(float)
        for trigram, count in self.trigrams.items():
            for start in range(3):
                counts[trigram[start:]] += count
        return counts

    @cached_property
    def _totals(self) -> Mapping[tuple[str, ...], float]:
        totals: dict[tuple[str, ...], float] = defaultdict(float)
        for acts, count in self._counts.items():
            totals[acts[:-1]] += count
        return totals
