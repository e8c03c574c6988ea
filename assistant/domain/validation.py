"""Checks that the names and templates in a domain fit together."""

import graphlib
import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from assistant.domain.schema import NUMBER, OTHERWISE, OUT_OF_DOMAIN, Domain, Goal
from assistant.domain.sentences import read_sentences
from assistant.domain.templates import TemplateError, Templates
from assistant.domain.yaml_file import Location, Problem, suggest

MAX_TOTAL_PHRASES = 500_000
MAX_TOTAL_CHARACTERS = 15_000_000
MAX_PARENTS = 6


def problems(domain: Domain) -> Iterator[Problem]:
    yield from _concept_problems(domain)
    yield from _template_problems(domain)
    yield from _value_network_problems(domain)
    yield from _prompt_problems(domain, domain.ask, ("ask",))
    for name, goal in domain.goals.items():
        yield from _goal_problems(domain, goal, ("goals", name))
    for node in domain.thresholds.act_with:
        yield from _node_problems(domain, node, ("thresholds", "act_with", node))
    if OUT_OF_DOMAIN in domain.goals:
        yield Problem(("goals", OUT_OF_DOMAIN), "is the label of out-of-domain examples. Rename the goal.")
    for label in domain.examples:
        yield from _unknown(label.split("+"), [*domain.goals, OUT_OF_DOMAIN], "goal", ("examples", label))


def phrase_templates(domain: Domain) -> Iterator[tuple[Location, str]]:
    """Every template that is spelt out in full, with its place."""
    groups: list[tuple[Location, list[str]]] = [(("ignore",), domain.ignore)]
    groups += [(("markers", marker), texts) for marker, texts in domain.markers.items()]
    groups += [(("idioms", index, "say"), idiom.say) for index, idiom in enumerate(domain.idioms)]
    for name, concept in domain.concepts.items():
        groups.append((("concepts", name, "phrases"), concept.phrases))
        groups += [(("concepts", name, "values", value), texts) for value, texts in concept.values.items()]
    for name, words in domain.lists.items():
        groups.append((("lists", name, "uncovered"), words.uncovered))
        groups.append((("lists", name, "after"), words.after))
        groups.append((("lists", name, "before"), words.before))
        groups += [(("lists", name, "values", value), texts) for value, texts in words.values.items()]
    yield from ((("cues", index), cue) for index, cue in enumerate(domain.cues) if not domain.marks_free_words(cue))
    for location, texts in groups:
        yield from (((*location, index), text) for index, text in enumerate(texts))


def example_templates(domain: Domain) -> Iterator[tuple[Location, str]]:
    for label, texts in domain.examples.items():
        yield from ((("examples", label, index), text) for index, text in enumerate(texts))


def _unknown(names: Iterable[object], known: Collection[object], kind: str, location: Location) -> Iterator[Problem]:
    for name in names:
        if name not in known:
            yield Problem(location, f"'{name}' is not a {kind}. {suggest(name, known)}")


def _concept_problems(domain: Domain) -> Iterator[Problem]:
    for name, concept in domain.concepts.items():
        if name in ("goal", OTHERWISE) or not re.fullmatch(r"[\w.-]+", name):
            yield Problem(("concepts", name), "is reserved or not a single word. Rename the concept.")
        if concept.word_list:
            yield from _unknown([concept.word_list], domain.lists, "list", ("concepts", name, "list"))
        yield from _unknown(concept.replaces, domain.concepts, "concept", ("concepts", name, "replaces"))
        for node in concept.range_with:
            yield from _node_problems(domain, node, ("concepts", name, "range_with", node))
        for key in ("day_begins_with", "morning_with", "asks_with"):
            for node in (node for nodes in getattr(concept, key) for node in nodes.split("+")):
                yield from _node_problems(domain, node, ("concepts", name, key))
        if concept.values and name in domain.lists:
            yield Problem(("concepts", name), "has the name of a list. Rename one, or write 'list:' for 'values:'.")
    if NUMBER in domain.classes():
        yield Problem(("lists", NUMBER), f"'{NUMBER}' stands for any number. Rename the list.")
    for index, idiom in enumerate(domain.idioms):
        for name, value in idiom.means.items():
            node = name if value is None or value is True else f"{name}={value}"
            yield from _node_problems(domain, node, ("idioms", index, "means", name))


def _node_problems(domain: Domain, node: str, location: Location) -> Iterator[Problem]:
    name, _, value = node.partition("=")
    yield from _unknown([name], domain.concepts, "concept", location)
    if value and name in domain.concepts and not domain.concepts[name].range:
        words = domain.classes().get(domain.class_of(name))
        yield from _unknown([value], list(map(str, words.values)) if words else [], f"value of {name}", location)


def _template_problems(domain: Domain) -> Iterator[Problem]:
    templates, total, characters = Templates(domain.rules), 0, 0
    free_cues = [(("cues", index), cue) for index, cue in enumerate(domain.cues) if domain.marks_free_words(cue)]
    for location, text in (*phrase_templates(domain), *free_cues, *example_templates(domain)):
        try:
            template = templates.parse(text)
            if location[0] != "examples" and (location, text) not in free_cues:
                total, characters = total + len(template.phrases()), characters + template.characters
        except TemplateError as error:
            yield Problem(location, f"{error}.")
            continue
        if total > MAX_TOTAL_PHRASES or characters > MAX_TOTAL_CHARACTERS:
            limits = f"{MAX_TOTAL_PHRASES:,} phrases or {MAX_TOTAL_CHARACTERS:,} characters"
            yield Problem(location, f"takes the grammar past the limit of {limits}.")
            return
        allowed = domain.slots() if location[0] in ("cues", "examples") else [NUMBER]
        yield from _unknown(sorted(template.slots()), allowed, "slot that can stand here", location)
        for reference in template.references:
            yield from _unknown([reference.source] if reference.source else [], domain.lists, "list", location)


def _prompt_problems(domain: Domain, prompts: Mapping[str, list[str]], location: Location) -> Iterator[Problem]:
    for slot, texts in prompts.items():
        used = re.findall(r"\{(.*?)\}", " ".join(texts))
        yield from _unknown([slot, *used], domain.slots(), "slot", (*location, slot))


def _goal_problems(domain: Domain, goal: Goal, location: Location) -> Iterator[Problem]:
    yield from _unknown(re.findall(r"\{(.*?)\}", " ".join(goal.say)), domain.slots(), "slot", (*location, "say"))
    yield from _unknown(goal.carry, domain.slots(), "slot", (*location, "carry"))
    yield from _unknown(goal.named_by, domain.concepts, "concept", (*location, "named_by"))
    yield from _unknown(goal.refresh, domain.concepts, "concept", (*location, "refresh"))
    yield from _unknown(goal.fresh, domain.slots(), "slot", (*location, "fresh"))
    yield from _unknown(filter(None, [goal.fallback]), domain.slots(), "slot", (*location, "fallback"))
    yield from _prompt_problems(domain, goal.ask, (*location, "ask"))
    parents = {node: [parent for parent in belief if parent != OTHERWISE] for node, belief in goal.beliefs.items()}
    for node, belief in goal.beliefs.items():
        here = (*location, "beliefs", node)
        yield from _node_problems(domain, node, here)
        yield from _unknown(parents[node], goal.beliefs, "concept that this goal has a belief about", here)
        if OTHERWISE not in belief:
            yield Problem(here, f"add '{OTHERWISE}:', the belief when none of the other concepts is present.")
        if len(parents[node]) > MAX_PARENTS:
            yield Problem(here, f"depends on more than the limit of {MAX_PARENTS} concepts.")
    if not goal.beliefs and location[1] not in _goals_shown(domain):
        yield Problem(location, "has neither beliefs nor examples. Write some sentences for it under 'examples'.")
    if goal.beliefs and not any(goal.takes(node) for node in goal.beliefs):
        yield Problem((*location, "beliefs"), "are all 'never', so nothing can ask for this goal. Raise one.")
    yield from _cycle_problems(parents, (*location, "beliefs"))


def _value_network_problems(domain: Domain) -> Iterator[Problem]:
    listed = [slot for slot in domain.slots() if domain.class_of(slot) in domain.classes()]
    for slot, node in domain.value_network.items():
        here = ("value_network", slot)
        yield from _unknown([slot, node.given or slot], listed, "slot with a list of values", here)
        if node.table and not node.given:
            yield Problem(here, "has a table, so add 'given:', the slot whose values its rows stand for.")
    arcs = {slot: [node.given] for slot, node in domain.value_network.items() if node.given}
    yield from _cycle_problems(arcs, ("value_network",))


def _goals_shown(domain: Domain) -> set[str]:
    written = {goal for sentence in read_sentences(domain.sentences) for goal in sentence.label.goals}
    return written.union(*(label.split("+") for label in domain.examples))


def _cycle_problems(parents: Mapping[str, list[str]], location: Location) -> Iterator[Problem]:
    try:
        graphlib.TopologicalSorter(parents).prepare()
    except graphlib.CycleError as error:
        yield Problem(location, f"{' -> '.join(error.args[1])} is a circle. Remove one of these dependencies.")
