"""The domain format, which docs/domains.md describes for authors."""

import re
from collections import defaultdict
from collections.abc import Container, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

Scalar = str | int | float | bool
Range = tuple[int | float, int | float]
Degree = Literal["must", "often", "may", "seldom", "never"]
Kind = Literal["duration", "time", "date", "words"]
Strategy = Literal["mixed", "directed", "one-shot"]

NUMBER = "number"  # the class of every slot that has a range
OTHERWISE = "otherwise"  # the belief that holds when none of a concept's parents is present
OUT_OF_DOMAIN = "none"  # the label of examples that must be rejected


def one_or_many(given: Any) -> Any:
    return given if isinstance(given, list | tuple) else [given]


def _phrases_by_value(given: Any) -> Any:
    """A plain list means that each value is its own phrase."""
    if isinstance(given, list) and all(isinstance(value, Scalar) for value in given):
        return {value: value for value in given}
    return given


def _belief_by_parent(given: Any) -> Any:
    return given if isinstance(given, dict) else {OTHERWISE: given}


def _even_weights(given: Any) -> Any:
    if isinstance(given, list) and all(isinstance(value, Scalar) for value in given):
        return dict.fromkeys(given, 1.0)
    return given


Texts = Annotated[list[str], BeforeValidator(one_or_many)]
Phrases = Annotated[Texts, Field(min_length=1)]
Values = Annotated[dict[Scalar, Phrases], BeforeValidator(_phrases_by_value)]
Belief = Annotated[dict[str, Degree], BeforeValidator(_belief_by_parent)]
Weights = Annotated[dict[Scalar, Annotated[float, Field(gt=0)]], BeforeValidator(_even_weights)]
Probability = Annotated[float, Field(ge=0, le=1)]


class Strict(BaseModel):
    """A part of a user's file, in which a misspelt key is an error."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _skip_empty(cls, given: Any) -> Any:
        """A key with nothing under it, as when its lines are commented out, is as good as absent."""
        if not isinstance(given, dict):
            return {} if given is None else given
        return {key: value for key, value in given.items() if value is not None or key not in cls.model_fields}


class WordList(Strict):
    """A class of values. A value is spoken as its first phrase."""

    values: Values = {}
    uncovered: Texts = []  # real members of the class that the domain cannot serve
    after: Texts = []  # for names that may be any words: they count only after one of these phrases, or as an answer
    before: Texts = []  # or before one of these
    gives_way: bool = False  # for names that users chose: one that is already a phrase for something else is left out
    open: bool = False  # where an example or a cue marks its place, any words are a value
    range: Range | None = None  # for {list:slot} in an example: it takes these numbers,
    times: int | float = 1  # multiplied by this


class Concept(Strict):
    """A keyword, which is only present or absent, or a slot, which carries a value."""

    phrases: Texts = []  # the words for the keyword, or those that name the slot itself
    values: Values = {}
    word_list: str | None = Field(None, alias="list")
    kind: Kind | None = None
    range: Range | None = None
    range_with: dict[str, Range] = {}  # in its place, under the first of these concepts that the request has
    day_begins_with: dict[str, Annotated[int, Field(ge=0, le=11)]] = {}  # for a time: the first hour that is AM
    morning_with: Texts = []  # with one of these concepts an open hour is AM, unless the PM is about to come
    asks_with: dict[str, tuple[int, int]] = {}  # with these concepts, these open hours of another day get a question
    as_said: bool = False  # a time stays as it was said: "7:00" or "7:00 PM"
    needs_cue: bool = False  # a value fills it only where a cue says so, or as an answer
    clock: bool = False  # its numbers are times of day: "eight" is 8, and "eight thirty" is 830
    hundredths: Texts = []  # words for one; its numbers may then have their fraction after their unit
    pair: tuple[Scalar, Scalar] | None = None  # of which each is "the other one"
    reacts: bool | list[str] = False  # it, or these values, answer what was just done, and never take its place
    replaces: Texts = []  # concepts whose earlier values a follow-up with this one drops

    @model_validator(mode="before")
    @classmethod
    def _keyword(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {"phrases": given}

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.values, self.word_list, self.range))) > 1:
            raise ValueError("give only one of values, list and range")
        if self.kind and (self.values or self.word_list or self.clock or (self.range and self.kind != "duration")):
            raise ValueError("give a kind no values, list or clock; only a duration takes a range, in seconds")
        if any(low > high for low, high in (self.range or (0, 0), *self.range_with.values())):
            raise ValueError("put the lower end of the range first")
        if self.clock and not self.range:
            raise ValueError("add the range of the clock, such as [0, 2400]")
        if self.range_with and not self.range:
            raise ValueError("add the range that holds when none of those under range_with does")
        if not (self.is_slot or self.phrases):
            raise ValueError("give it phrases, values, a list, a range or a kind")
        return self

    @property
    def is_slot(self) -> bool:
        return bool(self.values or self.word_list or self.range or self.kind)

    def read(self, number: int | float) -> int | float:
        """The slot's value for a number as it was said. People type a time as 9.30 too."""
        return round(100 * number) if self.clock and number % 1 else number

    def limits(self, present: Container[str] = ()) -> Range | None:
        return next((limits for node, limits in self.range_with.items() if node in present), self.range)

    def admits(self, number: float, present: Container[str] = ()) -> bool:
        """A range that is written in whole numbers takes only whole numbers."""
        low, high = self.limits(present) or (number, number)
        return low <= number <= high and (isinstance(low + high, float) or number == int(number))


class Idiom(Strict):
    """Phrases that express several concepts at once."""

    say: Phrases
    means: dict[str, Scalar | None]


class Goal(Strict):
    """One thing that a user can want."""

    say: Phrases  # the first that has all its values is used
    beliefs: dict[str, Belief] = {}  # without any, they come from its examples
    action: str | None = None
    final: bool = False  # its action cannot be taken back
    removes: bool = False  # it removes or opens something, so every word must have a job
    fixed: dict[str, Scalar] = {}  # values that every frame of the goal has
    named_by: Texts = []  # musts that are never left out, so the goal is not taken up without them
    carry: Texts = []  # optional concepts to inherit too
    refresh: Texts = []  # concepts to inherit only when the user asks for the same again
    fresh: Texts = []  # slots that a request which names the goal again never inherits
    fallback: str | None = None  # a slot that gets the words of a turn which no goal serves, if the back end agrees
    ask: dict[str, Phrases] = {}

    def takes(self, concept: str) -> bool:
        return any(degree != "never" for degree in self.beliefs.get(concept, {}).values())

    def concepts(self) -> set[str]:
        """Those that it takes, with any value."""
        return {concept_of(node) for node in self.beliefs if self.takes(node)}

    def needs(self, present: Container[str] = ()) -> set[str]:
        """The nodes that a request must have, when it has these."""
        return {node for node, belief in self.beliefs.items() if degree_given(belief, present) == "must"}


class ValueNode(Strict):
    """How likely each value of a slot is, by itself and given the value of another slot."""

    prior: Weights = {}
    given: str | None = None
    table: dict[Scalar, Weights] = {}


class Thresholds(Strict):
    goal: Probability = 0.5  # a goal is present above this
    upper: Probability = 0.85  # a concept should be present above this
    lower: Probability = 0.2  # and absent below this
    optional: bool = True  # a rare concept is spurious only if the goal never takes it
    act: Probability = 0.8  # the share of the beam that an action needs
    act_with: dict[str, Probability] = {}  # in its place, for one of these concepts said in a word or two


class Domain(Strict):
    """Everything that the engine knows about one subject."""

    format: Literal[1] = 1
    greeting: str | None = None
    help: str | None = None
    replies: dict[str, str] = {}
    backend: str | None = None
    strategy: Strategy = "mixed"
    thresholds: Thresholds = Thresholds()
    goals: Annotated[dict[str, Goal], Field(min_length=1)]
    ask: dict[str, Phrases] = {}
    value_network: dict[str, ValueNode] = {}

    concepts: dict[str, Concept] = {}
    lists: dict[str, WordList] = {}
    cues: Texts = []
    idioms: list[Idiom] = []
    ignore: Texts = []
    markers: dict[Literal["swap", "again", "cancel"], Texts] = {}  # more phrases for these markers of the engine
    rules: dict[str, str] = {}
    sounds_like: dict[str, str] = {}

    examples: dict[str, Texts] = {}
    literal_examples: bool = False  # a sentence that fits one has only the values that the template names
    sentences: str = ""  # the text of sentences.txt

    def class_of(self, slot: str) -> str:
        """The name of the word class that fills the slot."""
        concept = self.concepts[slot]
        if concept.kind:
            return class_of_kind(concept.kind)
        return NUMBER if concept.range else concept.word_list or slot

    def fingerprint(self) -> str:
        """Differs whenever two domains do. JSON would take the key 1 for "1"."""
        return repr(self.model_dump(warnings=False))

    def slots(self) -> list[str]:
        return [name for name, concept in self.concepts.items() if concept.is_slot]

    def slots_by_class(self) -> defaultdict[str, list[str]]:
        found = defaultdict[str, list[str]](list)
        for slot in self.slots():
            found[self.class_of(slot)].append(slot)
        return found

    def is_free(self, slot: str) -> bool:
        """Whether any words can be its value."""
        concept = self.concepts[slot]
        return concept.kind == "words" or bool(concept.word_list and self.lists[concept.word_list].open)

    def marks_free_words(self, cue: str) -> bool:
        """Such a cue is matched like an example, and never spelt out."""
        slots = re.findall(r"\{(?:[\w.-]+:)?([\w.-]+)\}", cue)
        return any(self._may_be_free(slot) for slot in slots)

    def _may_be_free(self, slot: str) -> bool:
        concept = self.concepts.get(slot)
        return bool(concept and (not concept.word_list or concept.word_list in self.lists) and self.is_free(slot))

    def classes(self) -> dict[str, WordList]:
        """The named lists, and the lists that are written inside a concept."""
        inline = {name: WordList.model_construct(values=c.values) for name, c in self.concepts.items() if c.values}
        return self.lists | inline


def degree_given(belief: Mapping[str, Degree], present: Container[str]) -> Degree:
    """The degree under the first of the belief's parents that is present."""
    return belief[next((parent for parent in belief if parent in present), OTHERWISE)]


def class_of_kind(kind: Kind) -> str:
    """A name that no list can have."""
    return f"<{kind}>"


def concept_of(node: str) -> str:
    """The concept behind a network node, which may stand for one value: "size=large" gives "size"."""
    return node.partition("=")[0]
