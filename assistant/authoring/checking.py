"""Finds what is wrong with a domain that loads: what cannot be heard, reached, told apart or asked for."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from assistant.dialog.backend import Backend
from assistant.dialog.beam import Scored
from assistant.dialog.policy import Outcome
from assistant.dialog.state import Move, State
from assistant.domain.loading import DomainFiles
from assistant.domain.schema import OUT_OF_DOMAIN, Domain, Goal, concept_of
from assistant.domain.validation import example_templates, phrase_templates
from assistant.domain.yaml_file import Problem
from assistant.engine.assistant import Assistant
from assistant.engine.conversation import Conversation
from assistant.hearing.recognizer import Hypothesis
from assistant.language.numbers import spoken
from assistant.language.words import tokenize
from assistant.tagging.terms import Value

_SAMPLES = 5  # of each example


def faults(assistant: Assistant, written: Domain) -> Iterator[Problem]:
    """`written` is the domain as its files have it, before its back end has added to it."""
    yield from _alike_goals(assistant.domain)
    for name, goal in assistant.domain.goals.items():
        yield from _unreachable(assistant, name, goal)
        yield from _unprompted(assistant.domain, name, goal)
    yield from _idle_goals(written)
    yield from _run_on_phrases(written)
    yield from _misread_examples(assistant, written)
    yield from _unsayable(assistant, written)


def taken_by_others(whole: Assistant, alone: Assistant, files: DomainFiles) -> Iterator[Problem]:
    """The examples that a part serves alone, and loses in a combination even while it is the subject."""
    rng, apart = random.Random(0), alone.conversation(Backend())
    together = whole.conversation(Backend())
    together.dialogue = replace(together.dialogue, beam=(Scored(State(subjects=(files.subject,))),))
    for location, template in example_templates(files.domain):
        if template in alone.domain.examples.get(str(location[1]), ()):
            text = alone.examples.sample(template, rng)
            found = {whole.analyzer.subject_of(r).name for outcome in _likely(together, text) for r in outcome.requests}
            if found and files.subject not in found and apart.understand([Hypothesis(text)]).decision.run:
                yield Problem(location, f"'{text}' goes to {min(found)}. Give it a word that only this domain has.")


def _alike_goals(domain: Domain) -> Iterator[Problem]:
    for (first, one), (second, other) in combinations(domain.goals.items(), 2):
        if _taken(one) == _taken(other) and one.needs() == other.needs():
            remedy = "Give one of them a keyword that it must have, and the other never."
            yield Problem(("goals", second), f"cannot be told apart from '{first}'. {remedy}")


def _taken(goal: Goal) -> set[str]:
    return {node for node in goal.beliefs if goal.takes(node)}


def _unreachable(assistant: Assistant, name: str, goal: Goal) -> Iterator[Problem]:
    """A goal must win when all that it must have is said, alone or with any one thing more."""
    keywords = set(assistant.tagger.keywords or ()).intersection(assistant.analyzer.networks.of_utterances[name].nodes)
    attempts = [goal.needs([extra]) | {extra} for extra in sorted(_taken(goal))]
    inferred = (
        assistant.analyzer.infer(dict(_mention(assistant.domain, n) for n in nodes), keywords)[0] for nodes in attempts
    )
    if not any(name in request.goals for request in inferred):
        remedy = "Give it a concept of its own as 'must', or set its concepts to 'never' in the goals that win."
        yield Problem(("goals", name), f"cannot be reached. {remedy}")


def _mention(domain: Domain, node: str) -> tuple[str, Value]:
    name, _, value = node.partition("=")
    return name, value or (None if domain.concepts[name].is_slot else True)


def _unprompted(domain: Domain, name: str, goal: Goal) -> Iterator[Problem]:
    for slot in sorted(
        {concept_of(node) for node in goal.needs().union(*(goal.needs([node]) for node in goal.beliefs))}
    ):
        if domain.concepts[slot].is_slot and slot not in goal.ask and slot not in domain.ask:
            yield Problem(
                ("goals", name, "beliefs", slot), f"can be asked for, and has no prompt. Add '{slot}:' under 'ask'."
            )


def _idle_goals(domain: Domain) -> Iterator[Problem]:
    """With a file of functions, a goal that names none is read back as if it had been done."""
    if domain.backend and ":" not in domain.backend:
        for name in (name for name, goal in domain.goals.items() if not goal.action):
            yield Problem(("goals", name), f"does nothing. Add 'action:' with a function of {domain.backend}.")


def _run_on_phrases(domain: Domain) -> Iterator[Problem]:
    for name, concept in domain.concepts.items():
        if len(concept.phrases) == 1 and "," in concept.phrases[0]:
            yield Problem(("concepts", name), f"is one long phrase. For several, write [{concept.phrases[0]}].")


def _misread_examples(assistant: Assistant, written: Domain) -> Iterator[Problem]:
    """An example is right if a likely reading has its goals, at first or after an earlier example of its own."""
    rng, fresh = random.Random(0), assistant.conversation(Backend())
    under_way: dict[str, list[Conversation]] = defaultdict(list)
    for location, template in example_templates(written):
        label = str(location[1])
        wanted = "+".join(sorted(label.split("+")))
        for _ in range(_SAMPLES if template in assistant.domain.examples.get(label, ()) else 0):
            text = assistant.examples.sample(template, rng)
            likely = _likely(fresh, text)
            found = _labels(likely)[: 1 if label == OUT_OF_DOMAIN else None]
            if wanted not in found and not any(wanted in _labels(_likely(begun, text)) for begun in under_way[label]):
                yield Problem(location, f"'{text}' is read as '{found[0]}'. {_remedy(label, found[0])}")
                break
            if found[0] == wanted != OUT_OF_DOMAIN and (lost := _lost_values(assistant, likely, label, text)):
                yield Problem(location, f"'{text}' does not give {lost}. Check the goal's beliefs, and the cues.")
                break
            if len(under_way[label]) < _SAMPLES and (conversation := assistant.conversation(Backend())).text(text).done:
                under_way[label].append(conversation)


def _lost_values(assistant: Assistant, likely: list[Outcome], label: str, text: str) -> str:
    """Those that the template names and no likely reading has, in any slot, since a cue may choose another."""
    words = tokenize(text)
    matches = (m for m in assistant.tagger.matcher.reading(words).matches([0], [len(words)]) if m.label == label)
    readings = [_kept_values(assistant, outcome) for outcome in likely]
    # A concept's own phrase may hold the value's place.
    spans = assistant.tagger.sentence(words).spans
    inside = {i for span in spans for i in range(span.start + 1, span.end)}
    if any("date" in span.quantities for span in spans):  # "this morning" joins a time, which no template can show
        return ""
    named = ([item for item in match.filled if item.place.start not in inside] for match in matches)
    lost = ([item for item in own if item.value not in given] for own in named for given in readings)
    return " or ".join(f"{item.slot}={item.value}" for item in min(lost, key=len, default=[]))


def _kept_values(assistant: Assistant, outcome: Outcome) -> set[Value]:
    kept = (request.without(assistant.analyzer.analyse(request).spurious) for request in outcome.requests)
    return {value for request in kept for _, value in request.given}


def _likely(conversation: Conversation, text: str) -> list[Outcome]:
    """The best first."""
    outcomes = conversation.parts.manager.policy.outcomes(conversation.understand([Hypothesis(text)]).beam)
    return [outcome for outcome in outcomes if outcome.belief > 0.1]


def _labels(likely: list[Outcome]) -> list[str]:
    return ["+".join(sorted({g for r in o.requests for g in r.goals})) or _label(o.state.move) for o in likely]


def _label(move: Move) -> str:
    return OUT_OF_DOMAIN if move == Move.OTHER else move


def _remedy(label: str, found: str) -> str:
    if label == OUT_OF_DOMAIN:
        return "It needs a word that no other example has."
    if found == OUT_OF_DOMAIN:
        return "Add its key words to the phrases of a concept that the goal takes, and keep them out of 'none'."
    return f"Make a concept that tells them apart 'must' for {label}, or 'never' for the other."


def _unsayable(assistant: Assistant, written: Domain) -> Iterator[Problem]:
    """A phrase that is only typed is harmless while its concept or value has another."""
    first_pass, name = assistant.hearing.first_pass, assistant.hearing.recognizer.name
    templates = assistant.examples.templates
    remedy = "Spell it in plain words under 'sounds_like'"
    lacking: dict[tuple[object, ...], list[list[str]]] = {}
    for location, text in phrase_templates(written):
        if "values" not in location[2:3] and location[0] in ("concepts", "idioms"):
            phrases = (spoken(tokenize(phrase)) for phrase in templates.phrases(text) if "{" not in phrase)
            lacking.setdefault(location[:-1], []).extend(map(first_pass.spellings.lacking, phrases))
    for location, words in lacking.items():
        if words and all(words):
            yield Problem(location, f"{name} does not know '{words[0][0]}'. {remedy}.")
    for word_class, values in first_pass.unsayable().items():
        place = ("lists" if word_class in written.lists else "concepts", word_class, "values")
        for value in values:
            yield Problem((*place, value), f"{name} cannot say '{value}'. {remedy}, here or in the settings.")
    for location, text in example_templates(written):
        unknown = first_pass.spellings.lacking(spoken(tuple(sorted(assistant.examples.vocabulary([text])))))
        if unknown and location[1] != OUT_OF_DOMAIN:
            yield Problem(location, f"{name} does not know '{unknown[0]}'. {remedy}.")
