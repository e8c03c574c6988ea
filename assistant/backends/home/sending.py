"""Calls Home Assistant's services, and says truly what came of them."""

import logging
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping

from assistant import Refusal
from assistant.backends.home.commands import Call
from assistant.backends.home.layout import Entity
from assistant.backends.home.link import Link, Unanswered
from assistant.backends.home.mirror import Mirror
from assistant.toolkit import join, sentence

Calls = Mapping[Entity, Call]

LOCK_SECONDS = 6.0  # for a bolt to move
_BOLT = {"lock": "locked", "unlock": "unlocked"}

log = logging.getLogger(__name__)


def link_for(mirror: Mirror, entities: Iterable[Entity]) -> Link:
    """Raises Refusal."""
    link = mirror.catch_up(entities)
    if any(entity.id not in mirror.layout.entities for entity in entities):
        raise Refusal("That is no longer exposed to Assist.")
    return link


def send(mirror: Mirror, link: Link, calls: Calls) -> tuple[Calls, list[str]]:
    """The calls that were carried out, and what to say of the others. Raises Refusal if none was."""
    batches: dict[str, dict[Entity, Call]] = defaultdict(dict)
    absent = tuple(entity for entity in calls if not mirror.state(entity).is_available)  # it would skip them in silence
    for entity, call in calls.items():
        if entity not in absent:
            batches[f"{entity.domain} {call}"][entity] = call
    done: dict[Entity, Call] = {}
    remarks = [unavailable(mirror, absent)] if absent else []
    for batch in batches.values():
        try:
            _call(mirror, link, list(batch), next(iter(batch.values())))
            done |= batch
        except Refusal as refusal:
            if refusal.__cause__:
                log.warning(f"Home Assistant: {refusal.__cause__}")
            is_unsure = isinstance(refusal, Unanswered) or len(batch) > 1  # the error may be about only one of them
            outcome = "I don't know whether I could" if is_unsure else "I could not"
            remarks.append(f"{outcome} {in_words(mirror, batch, asking=True)}. {refusal}")
    if not done:
        raise Refusal(" ".join(remarks))
    return done, remarks


def in_words(mirror: Mirror, calls: Calls, asking: bool = False) -> str:
    alike: dict[str, list[Entity]] = defaultdict(list)
    for entity, call in calls.items():
        alike[call.asking if asking else call.telling].append(entity)
    return join(words.format(mirror.layout.titles(tuple(entities))) for words, entities in alike.items())


def unavailable(mirror: Mirror, entities: tuple[Entity, ...]) -> str:
    return sentence(f"{mirror.layout.titles(entities)} {'is' if len(entities) == 1 else 'are'} unavailable")


def _call(mirror: Mirror, link: Link, entities: list[Entity], call: Call) -> None:
    target = {"entity_id": [entity.id for entity in entities]}
    link.ask("call_service", domain=entities[0].domain, service=call.service, service_data=call.data, target=target)
    deadline = time.monotonic() + LOCK_SECONDS
    while call.service in _BOLT and (states := {mirror.state(e).value for e in entities} - {_BOLT[call.service]}):
        if time.monotonic() > deadline:
            raise Refusal("It is jammed.") if "jammed" in states else Unanswered("It has not reported back yet.")
        time.sleep(0.05)
