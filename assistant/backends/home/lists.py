"""To-do and shopping lists."""

import re
from typing import Any

from assistant import Frame, Question, Refusal
from assistant.backends.home.commands import Call
from assistant.backends.home.layout import Entity, Layout, State
from assistant.backends.home.link import Link
from assistant.backends.home.wishes import Ambiguous, Targets
from assistant.backends.home.words import spellings, spoken
from assistant.toolkit import join, join_some, sentence

_ADDS, _REMOVES, _UPDATES = 1, 2, 4  # Home Assistant's features
_READ_OUT = 10
_ON_A_LIST = re.compile(r" (?:to|on|from|off) (?:the|my|our) (.+ list)$")  # a name that is not known stays in the item
_NO_ITEM = ("something", "anything", "an item", "item", "it", "this", "that", "them")


def find_list(layout: Layout, frame: Frame, latest: Targets | None) -> Targets:
    """Raises Ambiguous, or Refusal."""
    if frame.get("item") in _NO_ITEM:
        raise Ambiguous(Question("Which item?", "item"))
    if unknown := _ON_A_LIST.search(str(frame.get("item"))):
        raise Refusal(f"I know of no {unknown[1]}.")
    said = spoken(str(frame.get("list", "list")))
    lists = sorted(layout.of_domains(["todo"]), key=lambda entity: entity.name)
    if said == "list":
        found = [entity for entity in latest.entities if entity in lists] if latest else []
        if not found and "list" not in frame and len(lists) == 1:  # a bare "add salt" may be no request at all
            return Targets((lists[0],), doubt="")
        found = found or lists
    else:
        found = [entity for entity in lists if entity.is_called(said)]
        found = [e for e in found if said in (phrase.removesuffix(" list") for phrase in e.phrases)] or found
    if not found:  # a list that is called after a shop is no list of tasks
        opposite = "tasks" if "shopping" in spellings(said) else "shopping"
        found = [entity for entity in lists if not entity.is_called(opposite)]
        if len(found) == 1:
            return Targets((found[0],), doubt=f"I know of no {said} list.")
    if not found:
        raise Refusal(f"I know of no {said} list.")
    if len(found) > 1:
        options = [frame | {"list": entity.name} for entity in found]
        raise Ambiguous(Question(f"Which list: {join((e.name for e in found), 'one_of')}?", "list", options))
    is_for_things = not found[0].is_called("tasks")
    if frame.get("edit") == "add" and is_for_things and " and " in str(frame.get("item")) and "pieces" not in frame:
        options = [frame | {"pieces": pieces} for pieces in ("separately", "together")]  # "salt and vinegar crisps"
        raise Ambiguous(Question("As separate items, or as one?", "pieces", options))
    return Targets((found[0],))


def one_by_one(frame: Frame) -> list[Frame]:
    """A request for each of its items."""
    items = str(frame["item"]).split(" and ") if frame.get("pieces") == "separately" else [frame["item"]]
    return [frame | {"item": item} for item in items]


def wording(frame: Frame) -> Call:
    """The call, as far as it does not depend on the list's items."""
    item = str(frame.get("item", "")).replace("{", "{{").replace("}", "}}")
    if frame["edit"] == "add":
        return Call("add_item", {"item": frame["item"]}, f"add {item} to {{}}", f"added {item} to {{}}")
    if frame["edit"] == "complete":
        return Call("update_item", {"status": "completed"}, f"tick off {item} on {{}}", f"ticked off {item} on {{}}")
    return Call("remove_item", {}, f"remove {item} from {{}}", f"removed {item} from {{}}")


def change(frame: Frame, title: str, state: State, items: list[Any]) -> tuple[Call, Call | None]:
    """The call for a request, and the one that takes it back."""
    call, said = wording(frame), spoken(str(frame["item"])).removeprefix("the ")
    if not state.supports({"add_item": _ADDS, "remove_item": _REMOVES, "update_item": _UPDATES}[call.service]):
        raise Refusal(sentence(f"{title} can't do that"))
    item = next((item for item in items if spoken(item["summary"]).removeprefix("the ") == said), None)
    if call.service == "add_item":
        if item:
            raise Refusal(sentence(f"{title} already has {said}"))
        return call, Call("remove_item") if state.supports(_REMOVES) else None
    if not item:
        raise Refusal(sentence(f"{title} has no {said}"))
    call = Call(call.service, {**call.data, "item": item["uid"]}, call.asking, call.telling)
    if call.service == "update_item":
        return call, Call("update_item", {"item": item["uid"], "status": "needs_action"})
    is_plain = not (item.get("due") or item.get("description"))  # which adding it again would lose
    return call, Call("add_item", {"item": item["summary"]}) if is_plain and state.supports(_ADDS) else None


def with_new_item(back: Call, before: list[Any], after: list[Any]) -> Call | None:
    """An added item is removed by its id, since an old one that is ticked off may have the same words."""
    new = {item["uid"] for item in after} - {item["uid"] for item in before}
    return Call(back.service, {"item": new.pop()}) if len(new) == 1 else None


def items_of(link: Link, entity: Entity) -> list[Any]:
    """Those that are not yet done."""
    target, data = {"entity_id": entity.id}, {"status": "needs_action"}
    answer = link.ask(
        "call_service", domain="todo", service="get_items", target=target, service_data=data, return_response=True
    )
    return list(answer["response"][entity.id]["items"])


def read_out(title: str, items: list[Any]) -> str:
    names = [item["summary"] for item in items]
    return sentence(f"{title} has {join_some(names, _READ_OUT)}" if names else f"{title} is empty")
