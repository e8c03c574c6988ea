"""The one score: every feature that a candidate state can have, and its weight in log probability."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum


class Feature(Enum):
    """Each has a weight, and a few words for `--explain`. A candidate has an amount of it: mostly a count."""

    # Equation 1 of Higashinaka 2009. The amounts are log probabilities, times the factors that training tunes.
    EARLIER_BELIEF = 1.0, "belief before the turn"
    RECOGNIZER = 1.0, "recognizer's score"
    ACT_TRIGRAM = 1.0, "usual kind of turn"
    UPDATE_PATTERN = 1.0, "usual change of slots"
    DENIED = -5.0, "holds what was denied"  # so that a runner-up with under 1% of the belief stays behind

    # The requests
    GOAL_NETWORK = 0.3, "goal network"  # its log probability, which also counts what the next two count
    LIKENESS = 1.0, "like the goal's sentences"  # its log probability
    PROPOSED = -1.0, "goal not found by spotting"
    MISSING = -1.2, "missing concept"  # half, if the user has named the slot
    SPURIOUS = -3.0, "spurious concept"
    INVALID = -1.5, "value out of range"
    SAME_VALUE_TWICE = -3.0, "one value in two roles"
    UNEXPLAINED = -1.2, "words with no job"  # this only ranks hypotheses; asking first is a hard rule
    EXTRA_GOAL = -0.4, "one more goal"

    # The roles of the values
    WEAKER_CUE = -1.25, "another role has a better cue"
    AGAINST_CUE = -2.5, "the request has a place for that role"  # for each word of the better cue
    OUT_OF_ORDER = -0.6, "value passes over a free slot"  # half, with a cue
    UNCUED_OUT_OF_RANGE = -1.5, "bare number outside the slot's range"
    LISTED = 0.8, "values in a list"
    SKIPPED = -0.5, "everyday word not taken as a concept"
    SKIPPED_AMONG_UNKNOWN = -0.2, "word of a remark not taken as a concept"
    EVERYDAY_NUMBER = -0.3, "everyday word taken as a number"

    # Where a sentence is cut into requests
    ACROSS_AND = -0.8, "request runs across an 'and'"
    CUT_AT_CLAUSE = -0.7, "new request at a clause"
    CUT_UNMARKED = -1.0, "new request with no linking word"
    CUT_AFTER_FRAGMENT = -1.0, "cut after a part that only the last turn completes"
    ONLY_ADDS = -3.0, "second request that only adds to the first"
    SILENT_REPAIR = -1.5, "value taken back with no word to say so"
    LOOSE_REPAIR = -1.3, "repair that fits no slot"

    # How it joins an earlier request
    ANSWERS = 3.5, "answers the question"
    OVERWRITES = 1.5, "replaces an earlier value"
    NAMES_A_SLOT = 2.5, "names a slot of the open request"
    ADDS = 0.75, "adds to the earlier request"
    MENDS_ANSWER = 1.2, "mends the last answer"
    NAMESAKE = 2.0, "mends a value with a like name"
    CHANGES_SUBJECT = -0.5, "changes the subject"  # up to twice, the longer ago that subject was

    FIT_ACROSS_HYPOTHESES = -0.5, "half of that fit"  # it counts in full only among readings of the same words

    # A worse reading of the same words is much less likely, though its gap is small beside the recognizer's doubt.
    BEHIND_BEST_READING = -7.0, "behind the best reading"

    # Whether the words were meant for the assistant. These add up to log odds, and the last makes them probabilities.
    LIKE_A_REQUEST = 1.0, "more like a request than other talk"  # in log odds
    DOMAIN_WORDS = 1.0, "words of the domain"  # by their rarity, for a goal with too few sentences for the last
    STEERING = 6.0, "words that steer the conversation"
    EXPECTED = 1.5, "expected here"  # for each point of the features that join an earlier request
    NOTHING_ELSE = 3.0, "every word has a job"
    UNKNOWN_WORDS = -3.0, "unknown words"
    NORMALIZER = 1.0, "odds made into probabilities"

    def __init__(self, weight: float, meaning: str) -> None:
        self.weight, self.meaning = weight, meaning


# Training leaves these. Dialogues seldom hold stray talk, so learning from them would make the assistant act on it.
# And a factor on the earlier belief would compound from turn to turn, which learning from single turns cannot see.
FIXED = frozenset({Feature.EARLIER_BELIEF, *list(Feature)[list(Feature).index(Feature.LIKE_A_REQUEST) :]})


@dataclass(frozen=True, slots=True)
class Score:
    """A log probability, with the features that it is made of."""

    total: float = 0.0
    amounts: tuple[tuple[Feature, float], ...] = ()

    def __add__(self, other: "Score") -> "Score":
        return Score(self.total + other.total, self.amounts + other.amounts)

    def plus(self, feature: Feature, amount: float = 1.0) -> "Score":
        return Score(self.total + feature.weight * amount, (*self.amounts, (feature, amount))) if amount else self

    @classmethod
    def of(cls, amounts: Mapping[Feature, float]) -> "Score":
        present = tuple(item for item in amounts.items() if item[1])
        return cls(sum(feature.weight * amount for feature, amount in present), present)

    def scaled(self, factors: Mapping[Feature, float]) -> "Score":
        """With some features counting more or less, as training has found."""
        amounts = tuple((feature, amount * factors.get(feature, 1.0)) for feature, amount in self.amounts)
        return Score(sum(feature.weight * amount for feature, amount in amounts), amounts)

    def parts(self) -> dict[Feature, float]:
        """What each feature adds to the total."""
        parts: dict[Feature, float] = defaultdict(float)
        for feature, amount in self.amounts:
            parts[feature] += feature.weight * amount
        return parts

    def against(self, rival: "Score") -> dict[Feature, float]:
        """What each feature gives this score over the rival, the largest difference first."""
        own, other = self.parts(), rival.parts()
        leads = {feature: own.get(feature, 0.0) - other.get(feature, 0.0) for feature in own | other}
        ranked = sorted(leads.items(), key=lambda item: -abs(item[1]))
        return {feature: lead for feature, lead in ranked if round(lead, 2)}


ZERO = Score()
