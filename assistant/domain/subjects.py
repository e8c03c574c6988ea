"""The parts of a combination, as far as they stay apart. A domain that runs alone is one subject with no name."""

from collections.abc import Mapping

from assistant.domain.schema import Domain, Scalar, Strict, Thresholds
from assistant.domain.sentences import Label


class Subject(Strict):
    name: str
    goals: dict[str, str]  # each name in the combination, with the one that the part's own files use
    concepts: dict[str, str]  # likewise, with its lists
    thresholds: Thresholds
    literal_examples: bool
    ignore: list[str]
    sentences: str  # with its own names

    def own_frame(self, frame: Mapping[str, Scalar]) -> dict[str, Scalar]:
        """As the part gives it alone."""
        slots = {self.concepts.get(slot, slot): value for slot, value in frame.items()}
        return slots | {"goal": self.goals[str(frame["goal"])]}

    def shared_label(self, own: Label) -> Label | None:
        """None if a goal was left out, for lack of a list that it needs."""
        names = {original: name for name, original in self.goals.items()}
        if not own.is_request:
            return own
        if not names.keys() >= set(own.goals):
            return None
        values = tuple((self.shared_name(slot), value) for slot, value in own.values)
        return Label(tuple(names[goal] for goal in own.goals), values)

    def shared_name(self, own: str) -> str:
        """Of a concept or a list."""
        return next((name for name, original in self.concepts.items() if original == own), own)


class Combination(Domain):
    subjects: list[Subject]


def subject_from(name: str, domain: Domain) -> Subject:
    return Subject(
        name=name,
        goals={goal: goal for goal in domain.goals},
        concepts={concept: concept for concept in (*domain.concepts, *domain.lists)},
        thresholds=domain.thresholds,
        literal_examples=domain.literal_examples,
        ignore=domain.ignore,
        sentences=domain.sentences,
    )


class Subjects:
    """Finds the subject that a goal or a concept belongs to."""

    def __init__(self, domain: Domain) -> None:
        self.all = domain.subjects if isinstance(domain, Combination) else [subject_from("", domain)]
        self.names = frozenset(subject.name for subject in self.all)
        self.of_goal = {goal: subject for subject in self.all for goal in subject.goals}
        self.of_concept = {concept: subject for subject in self.all for concept in subject.concepts}
        self.are_several = len(self.all) > 1
