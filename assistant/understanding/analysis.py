"""Forward inference finds a request's goals; backward inference judges its concepts (Meng 2003)."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache

from assistant.belief.fusion import FusedNetwork
from assistant.belief.network import Network, log_sigmoid, sigmoid
from assistant.domain.schema import NUMBER, Domain, WordList, concept_of
from assistant.domain.subjects import Subject, Subjects
from assistant.language.calendar import HOUR
from assistant.language.dates import Day
from assistant.language.quantities import settle
from assistant.language.times import Time
from assistant.language.words import UNKNOWN
from assistant.tagging.terms import Mention, Uncovered, Value
from assistant.understanding.request import Frame, Request, Verdict, nodes_of

CACHE_SIZE = 4096
TAKEN = 0.025  # a goal has a place for a concept whose probability is above this; `never` is below it

_LAST_RESORT = 0.05  # the probability at which a goal will do when none reaches its threshold
_LONG_LIST = 500  # values
_TIE = 0.7  # log odds within which two goals fit equally


@dataclass(frozen=True)
class GoalNetworks:
    """Two networks for each goal. Utterances may leave out what a completed request must have."""

    of_utterances: Mapping[str, Network]
    of_requests: Mapping[str, Network]
    thresholds: Mapping[str, float]
    learned: frozenset[str] = frozenset()  # the goals whose networks come from a corpus

    def but_for(self, goals: Set[str], other: "GoalNetworks") -> "GoalNetworks":
        """With the other's networks for these goals."""
        source = {goal: other if goal in goals else self for goal in self.thresholds}
        return GoalNetworks(
            {goal: networks.of_utterances[goal] for goal, networks in source.items()},
            {goal: networks.of_requests[goal] for goal, networks in source.items()},
            {goal: networks.thresholds[goal] for goal, networks in source.items()},
            frozenset(goal for goal, networks in source.items() if goal in networks.learned),
        )


@dataclass(frozen=True)
class Analysis:
    verdicts: Mapping[str, Verdict]
    expected: Mapping[str, float]  # P(concept | goals, its parents)
    missing: tuple[str, ...]  # only slots, in the order in which to ask for them
    spurious: tuple[str, ...]
    invalid: tuple[str, ...]  # slots whose value is out of range or not covered
    clashing: bool  # two slots of one class hold the same value
    unnamed: bool  # a keyword that the goals must have is absent

    @property
    def complete(self) -> bool:
        return not (self.missing or self.spurious or self.invalid)


class Analyzer:
    def __init__(
        self,
        domain: Domain,
        networks: GoalNetworks,
        enquiries: Set[str] = frozenset(),
        taught: frozenset[str] = frozenset(),
    ) -> None:
        """`enquiries` are the goals that only give an answer, and `taught` those that likeness can speak for."""
        self.domain, self.networks, self._enquiries, self.taught = domain, networks, enquiries, taught
        self.subjects = Subjects(domain)
        self.fused = FusedNetwork(networks.of_requests)
        self.slots = {slot: domain.class_of(slot) for slot in domain.slots()}
        self.classes = domain.classes()
        long_lists = {name for name, words in self.classes.items() if len(words.values) >= _LONG_LIST}
        self.of_long_lists = {slot for slot, name in self.slots.items() if name in long_lists}
        self._lists_of_names = {name for name, words in self.classes.items() if words.after or words.open}
        self.joint_goals = {frozenset(label.split("+")) for label in domain.examples}  # that one clause can have
        self._of_values = {goal: [n for n in own.nodes if "=" in n] for goal, own in networks.of_requests.items()}
        # For each goal, the nodes that some request of it may have.
        self._possible = {
            goal: [n.name for n in own.nodes.values() if n.parents and max(n.table[len(n.table) // 2 :]) > TAKEN]
            for goal, own in networks.of_requests.items()
        }
        self._slots_of = {goal: [n for n in own.nodes if n in self.slots] for goal, own in networks.of_requests.items()}
        self.earlier_peers = {slot: self._earlier_peers(slot) for slot in self.slots}
        self._nodes = {node for network in networks.of_utterances.values() for node in network.nodes}
        self.analyse = lru_cache(CACHE_SIZE)(self._analyse)
        self.frames = lru_cache(CACHE_SIZE)(self._frames)
        self._log_odds = lru_cache(CACHE_SIZE)(self._forward)
        self._goals = lru_cache(CACHE_SIZE)(self._choose_goals)

    @cached_property
    def usual_concepts(self) -> dict[str, float]:
        """P(concept) with no goal known."""
        goals = self.domain.goals
        return {
            c: max(_LAST_RESORT, sum(self.fused.expect(c, [g], set()) for g in goals) / len(goals))
            for c in self.domain.concepts
        }

    def goal_probabilities(self, request: Request, keywords: Set[str] = frozenset()) -> dict[str, float]:
        """P(goal | concepts) from each goal's own network, the likeliest first."""
        present = (nodes_of(request.mentions) | keywords) & self._nodes
        return {goal: sigmoid(odds) for goal, odds in self._log_odds(present).items()}

    def infer(self, values: Mapping[str, Value], keywords: Set[str] = frozenset()) -> tuple[Request, float]:
        """The request that these concepts make, and the log probability of its goals. No goal is out of domain."""
        present = (nodes_of(values.items()) | keywords) & self._nodes
        goals, log_probability = self._goals(present, frozenset(values))
        order = {concept: place for place, concept in enumerate(values)}

        def first_spoken(goal: str) -> int:
            others = [other for other in goals if other != goal]
            own = (c for c in values if not any(self._takes(other, c, present) for other in others))
            return min((order[concept] for concept in own), default=0)

        in_spoken_order = len(goals) > 1 and not self.networks.learned.intersection(goals)
        return Request.of(sorted(goals, key=first_spoken) if in_spoken_order else goals, values), log_probability

    def subject_of(self, request: Request) -> Subject:
        if request.goals:
            return self.subjects.of_goal[request.goals[0]]
        return self.subjects.of_concept[request.mentions[0][0]] if request.mentions else self.subjects.all[0]

    def subjects_of(self, requests: Iterable[Request]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.subject_of(request).name for request in requests))

    def is_final(self, requests: Iterable[Request]) -> bool:
        """Whether any of them cannot be taken back."""
        return any(self.domain.goals[goal].final for request in requests for goal in request.goals)

    def removes(self, requests: Iterable[Request]) -> bool:
        goals = (self.domain.goals[goal] for request in requests for goal in request.goals)
        return any(goal.removes or goal.final for goal in goals)

    def is_enquiry(self, requests: Iterable[Request]) -> bool:
        return all(goal in self._enquiries for request in requests for goal in request.goals)

    def has_free_words(self, requests: Iterable[Request]) -> bool:
        """Whether a value is the user's own words, and in no list."""
        given = (mention for request in requests for mention in request.given if self.domain.is_free(mention[0]))
        return any(value not in self.classes.get(self.slots[slot], WordList()).values for slot, value in given)

    def names_in(self, request: Request) -> list[str]:
        """The slots that it must have, and whose values are names that may be any words."""
        analysis = self.analyse(request)
        slots = (slot for slot, _ in request.given if analysis.verdicts[slot] == Verdict.REQUIRED)
        return [] if analysis.unnamed else [slot for slot in slots if self.slots[slot] in self._lists_of_names]

    def is_named(self, request: Request, keywords: Set[str]) -> bool:
        """Whether each keyword that its goals must have was said, or a learned one that speaks for them."""
        present = nodes_of(request.mentions) & self._nodes
        without, with_them = self._log_odds(present), self._log_odds(present | (keywords & self._nodes))
        return not self.analyse(request).unnamed or all(
            with_them[goal] > without[goal] + _TIE for goal in request.goals
        )

    def tied_goals(self, request: Request, keywords: Set[str]) -> list[str]:
        """The other goals that fit the concepts as well as the request's own one."""
        present = nodes_of(request.mentions)
        odds = self._log_odds((present | keywords) & self._nodes)
        own, *others = request.goals
        if others or odds[own] < max(odds.values()) - _TIE:
            return []
        tied = (goal for goal in odds if goal != own and odds[goal] > odds[own] - _TIE)
        missing = self.analyse(request).missing
        fitting = (goal for goal in tied if self.analyse(Request((goal,), request.mentions)).missing == missing)
        return [goal for goal in fitting if all(self._takes(goal, concept, present) for concept in request.values)]

    def settled(self, request: Request, now: datetime) -> Request:
        """With its dates and times as they are meant now. A date that no day fits stays as it was said."""
        days = {slot: value for slot, value in request.mentions if isinstance(value, Day)}
        times = {slot: value for slot, value in request.mentions if isinstance(value, Time)}
        values: dict[str, Value] = {}
        for place, (slot, day) in enumerate(days.items()):  # the times are on the first date
            date, _ = settle(day, [] if place else list(times.values()), now)
            values[slot] = date.isoformat() if date else day
        times = {slot: time for slot, time in times.items() if not self.domain.concepts[slot].as_said}
        present = nodes_of(request.mentions)
        rules = (rule for slot in times for rule in self.domain.concepts[slot].day_begins_with.items())
        day_begins = next((hour for nodes, hour in rules if present.issuperset(nodes.split("+"))), None)
        is_morning = any(present.intersection(self.domain.concepts[slot].morning_with) for slot in times)
        _, clock = settle(next(iter(days.values()), None), list(times.values()), now, day_begins, is_morning)
        return request.joined(values | dict(zip(times, clock, strict=True))) if days or times else request

    def open_hour(self, request: Request) -> str | None:
        """The slot whose time is too likely to be in either half of the day."""
        present = nodes_of(request.mentions)
        if all(value == Day() for _, value in request.mentions if isinstance(value, Day)):
            return None
        for slot, time in request.mentions:
            if isinstance(time, Time) and not time.sure and time.minutes is not None:
                rules = self.domain.concepts[slot].asks_with.items()
                hours = (range(low, high + 1) for nodes, (low, high) in rules if present.issuperset(nodes.split("+")))
                if any(time.minutes // HOUR in each for each in hours):
                    return slot
        return None

    def _frames(self, request: Request) -> list[Frame]:
        """One frame for each goal, with the valid values that the goal takes. They are shared, so copy to change."""
        present, invalid = nodes_of(request.mentions), self.analyse(request).invalid
        values = request.values
        frames: list[Frame] = [{"goal": goal, **self.domain.goals[goal].fixed} for goal in request.goals]
        for goal, frame in zip(request.goals, frames, strict=True):
            for slot in self.slots:
                value = values.get(slot)
                value = str(value) if isinstance(value, Time | Day) else value
                if isinstance(value, str | int | float) and slot not in invalid and self._takes(goal, slot, present):
                    frame[slot] = value
        return frames

    def _earlier_peers(self, slot: str) -> list[str]:
        """The slots before this one that have its class and share a goal with it."""
        shared = {node for nodes in self._possible.values() if slot in nodes for node in nodes}
        earlier = list(self.slots)[: list(self.slots).index(slot)]
        return [s for s in earlier if self.slots[s] == self.slots[slot] and s in shared]

    def _forward(self, present: frozenset[str]) -> dict[str, float]:
        """Of the subjects that have one of the concepts, or of all."""
        owners = self.subjects.of_concept
        named = {owners[node].name for node in present if node in owners} or self.subjects.names
        goals = (goal for subject in self.subjects.all if subject.name in named for goal in subject.goals)
        odds = {goal: self.networks.of_utterances[goal].goal_log_odds(present) for goal in goals}
        return dict(sorted(odds.items(), key=lambda item: -item[1]))

    def _choose_goals(self, present: frozenset[str], concepts: frozenset[str]) -> tuple[tuple[str, ...], float]:
        """The goals above their thresholds, or failing those one that was begun, and their log probability."""
        odds = self._log_odds(present)
        odds = {goal: odds[goal] for goal in odds if self._is_taken_up(goal, present)}
        goals = [goal for goal in odds if sigmoid(odds[goal]) >= self.networks.thresholds[goal]]
        if not goals:
            possible = (goal for goal in odds if sigmoid(odds[goal]) >= _LAST_RESORT)
            goals = [goal for goal in possible if self._is_begun(goal, concepts, present)][:1]
        kept = self._compatible(goals, concepts, present)
        if goals and goals[0] in self.networks.learned and goals[0] not in kept:
            kept = (goals[0],)  # data outvote the rules
        return kept, sum(log_sigmoid(odds[goal]) for goal in kept)

    def _compatible(self, ranked: list[str], concepts: Set[str], present: Set[str]) -> tuple[str, ...]:
        """Without any goal that adds nothing, or that never goes with a likelier one."""
        goals = ranked.copy()
        explained = {goal: {c for c in concepts if self._takes(goal, c, present)} for goal in goals}
        for goal in reversed(ranked):
            others = [explained[other] for other in goals if other != goal]
            if others and explained[goal] <= set().union(*others):
                goals.remove(goal)
        ruled_out = {goal: {c for c in concepts - explained[goal] if self._minds(goal, c, present)} for goal in goals}
        for goal in reversed(goals.copy()):
            likelier = goals[: goals.index(goal)]
            if any(ruled_out[goal] & explained[other] or ruled_out[other] & explained[goal] for other in likelier):
                goals.remove(goal)
        return tuple(goals)

    def _is_taken_up(self, goal: str, present: Set[str]) -> bool:
        own = self.domain.goals[goal]
        return not own.named_by or own.needs(present).intersection(own.named_by) <= present

    def _is_begun(self, goal: str, concepts: Set[str], present: Set[str]) -> bool:
        """Whether the concepts are a part of the goal's request, and one that it must have is no mere number."""
        upper = self.subjects.of_goal[goal].thresholds.upper
        needed = {c for c in concepts if self.fused.expect(c, [goal], present) >= upper}
        return all(self._takes(goal, c, present) for c in concepts) and any(self.slots.get(c) != NUMBER for c in needed)

    def _node(self, goal: str, concept: str, present: Set[str]) -> str:
        """A belief about the very value that is present comes before one about its concept."""
        return next(
            (node for node in self._of_values[goal] if node in present and concept_of(node) == concept), concept
        )

    def _minds(self, goal: str, concept: str, present: Set[str]) -> bool:
        return self._node(goal, concept, present) in self.networks.of_requests[goal].nodes

    def _takes(self, goal: str, concept: str, present: Set[str]) -> bool:
        return self.fused.expect(self._node(goal, concept, present), [goal], present) > TAKEN

    def _expect(self, request: Request, concept: str, present: Set[str]) -> float:
        nodes = {goal: self._node(goal, concept, present) for goal in request.goals}
        by_node = ((node, [goal for goal in nodes if nodes[goal] == node]) for node in set(nodes.values()))
        return max((self.fused.expect(node, goals, present) for node, goals in by_node), default=0.0)

    def _analyse(self, request: Request) -> Analysis:
        values, present = request.values, nodes_of(request.mentions)
        believed = (
            concept_of(node) for goal in request.goals for node in (*self._possible[goal], *self._slots_of[goal])
        )
        expected = {concept: self._expect(request, concept, present) for concept in (*believed, *values)}
        verdicts = {c: self._verdict(request, c, probability, present) for c, probability in expected.items()}
        spurious = tuple(c for c in verdicts if verdicts[c] == Verdict.SPURIOUS)
        listed = [(self.slots[c], v) for c, v in request.mentions if c in self.slots and isinstance(v, str)]
        return Analysis(
            verdicts,
            expected,
            missing=tuple(c for c in verdicts if verdicts[c] == Verdict.MISSING and c in self.slots),
            spurious=spurious,
            invalid=tuple(
                c for c, value in request.mentions if c not in spurious and not self.is_valid((c, value), present)
            ),
            clashing=len(set(listed)) < len(listed),
            unnamed=any(verdicts[c] == Verdict.MISSING and c not in self.slots for c in verdicts),
        )

    def _verdict(self, request: Request, concept: str, expected: float, present: Set[str]) -> Verdict:
        values, limits = request.values, self.subject_of(request).thresholds
        if expected >= limits.upper:
            value = values.get(concept)
            return Verdict.MISSING if value is None or (isinstance(value, Time) and value.part) else Verdict.REQUIRED
        if expected >= limits.lower:
            return Verdict.OPTIONAL
        if concept not in values:
            return Verdict.UNNECESSARY
        # Equation 4: a rare concept is optional, unless the author says never.
        rare = limits.optional and any(self._takes(goal, concept, present) for goal in request.goals)
        return Verdict.OPTIONAL if rare else Verdict.SPURIOUS

    def is_valid(self, mention: Mention, present: Set[str] = frozenset()) -> bool:
        concept, value = mention
        if isinstance(value, int | float):
            return self.domain.concepts[concept].admits(value, present)
        return UNKNOWN not in value if isinstance(value, str) else not isinstance(value, Uncovered)
