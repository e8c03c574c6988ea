"""The slots of an imported grammar, each from all the lists that fill it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from assistant.authoring.foreign import Block, Foreign
from assistant.authoring.hassil_files import REFERENCE
from assistant.domain.schema import NUMBER, Scalar
from assistant.domain.templates import literal
from assistant.language.words import split_name

Values = dict[Scalar, list[str]]


class Slots:
    def __init__(self, foreign: Foreign) -> None:
        self._foreign, self.lost = foreign, list[str]()
        self.fixed: dict[str, dict[str, Scalar]] = {}  # by intent: the values that all its sentences imply
        for block in foreign.blocks:
            self.fixed[block.intent] = dict(self.fixed.get(block.intent, block.fixed).items() & block.fixed.items())
        self._sources: dict[str, dict[str, None]] = defaultdict(dict)
        for text in (*foreign.rules.values(), *(text for block in foreign.blocks for text in block.sentences)):
            for name, slot in REFERENCE.findall(text):
                if name not in foreign.unusable:
                    self._sources[slot or name][name] = None
        implied: dict[str, Values] = defaultdict(dict)
        for slot, value in (item for block in foreign.blocks for item in self.implied(block).items()):
            implied[slot][value] = [literal(split_name(str(value)))]
        self.lists: dict[str, dict[str, Any]] = {}
        self.concepts = {slot: self._concept(slot, implied[slot]) for slot in dict.fromkeys([*self._sources, *implied])}

    def implied(self, block: Block) -> dict[str, Scalar]:
        """The values that set a block apart from the rest of its intent."""
        return {slot: value for slot, value in block.fixed.items() if slot not in self.fixed[block.intent]}

    def rewritten(self, template: str) -> str:
        """With {list:slot} only where the list is not the slot's own."""
        return REFERENCE.sub(lambda found: self._reference(found[1], found[2] or found[1]), template)

    def named_numbers(self) -> Iterator[dict[str, Any]]:
        """Idioms for words such as "maximum"."""
        for slot in (slot for slot, concept in self.concepts.items() if "range" in concept):
            for name in self._sources[slot]:
                values = self._foreign.values.get(name, {})
                yield from ({"say": say, "means": {slot: value}} for value, say in values.items())

    def _reference(self, name: str, slot: str) -> str:
        concept, foreign = self.concepts.get(slot, {}), self._foreign
        is_own_range = foreign.times.get(name, 1) == 1 and list(foreign.ranges.get(name, ())) == concept.get("range")
        if not concept or is_own_range or "kind" in concept or concept.get("list") == _allowed(name):
            return f"{{{slot}}}"
        own = f"{name}_list" if name == slot else _allowed(name)  # {slot:slot} would mean the slot's own list
        return f"{{{self._keep(name, own)}:{slot}}}"

    def _concept(self, slot: str, implied: Values) -> dict[str, Any]:
        foreign, sources = self._foreign, list(self._sources[slot])
        ends = [end * foreign.times.get(name, 1) for name in sources for end in foreign.ranges.get(name, ())]
        listed = [name for name in sources if name not in foreign.ranges and name not in foreign.free]
        values: Values = defaultdict(list)
        for value, phrases in (item for name in listed for item in foreign.values.get(name, {}).items()):
            values[value] += [phrase for phrase in phrases if phrase not in values[value]]
        if ends:
            ends += [value for value in (*values, *implied) if isinstance(value, int | float)]
            kind = float if any(isinstance(end, float) for end in ends) else int
            named = {"phrases": [split_name(slot)]} if any("Ordinal" in name for name in sources) else {}
            return {"range": [kind(min(ends)), kind(max(ends))], **named}  # only a slot with a name takes ordinals
        if not (listed or implied):
            return {"kind": "words"}
        if len(listed) == 1 and implied.keys() <= values.keys():
            return {"list": self._keep(listed[0], _allowed(listed[0]))}
        self.lists[name := f"{slot}_values"] = _word_list(implied | values)
        return {"list": name}

    def _keep(self, name: str, own: str) -> str:
        foreign = self._foreign
        if name in foreign.ranges:
            times = foreign.times.get(name, 1)
            self.lists[own] = {"range": list(foreign.ranges[name]), **({"times": times} if times != 1 else {})}
        else:
            self.lists[own] = {"open": True} if name in foreign.free else _word_list(foreign.values.get(name, {}))
        if self.lists[own] == {"values": []}:
            self.lost.append(f"The list {own} has no values. Give it some under 'lists' in grammar.yaml.")
        return own


def _allowed(name: str) -> str:
    return "numbers" if name == NUMBER else name


def _word_list(values: Values) -> dict[str, Any]:
    plain = all(phrases == [value] for value, phrases in values.items())
    return {"values": list(values) if plain else {value: list(phrases) for value, phrases in values.items()}}
