"""Home Assistant's own agent, for what the domain does not serve. No sentence goes to it without a dry run."""

import contextlib

from assistant import Question, Refusal
from assistant.backends.home.link import Json, speech_of
from assistant.backends.home.mirror import Mirror
from assistant.backends.home.scripts import Scripts

_AGENT = "conversation.home_assistant"
# Its intents that answer, or that do something which the domain cannot and which opens nothing.
_HARMLESS = ("HassGet", "HassClimateGet", "HassRespond", "HassLawnMower", "HassClimateSetFanMode", "HassVacuumClean")
_LONGEST_MESSAGE = 60.0  # seconds; the answer comes only when it has been spoken
_TIMERS = "Timer"
_SWITCHING = ("HassTurnOn", "HassTurnOff")


class BuiltInAgent:
    """For one sentence. Its methods raise Refusal."""

    def __init__(self, mirror: Mirror, sentence: str, device: str | None) -> None:
        self._mirror, self._sentence, self._device = mirror, sentence, device

    def serves(self) -> bool:
        with contextlib.suppress(Refusal):
            return bool(self._dry_run())
        return False

    def question(self) -> Question | None:
        if self._is_harmless(self._dry_run()):
            return None
        return Question(f"Shall I pass '{self._sentence}' on to Home Assistant?")

    def run(self) -> str:
        self._dry_run()
        where: Json = {"device_id": self._device} if self._device else {}
        link = self._mirror.catch_up()
        response = link.ask("conversation/process", text=self._sentence, language="en", agent_id=_AGENT, **where)
        if response["response"]["response_type"] == "error":
            raise Refusal(speech_of(response["response"]))
        return speech_of(response["response"]) or "Done."

    def only_answers(self) -> bool:
        return "Get" in self._dry_run().get("intent", {}).get("name", "")

    def _dry_run(self) -> Json:
        """A delayed command is never passed on, since it would be read only when it is due."""
        link, command = self._mirror.catch_up(), "conversation/agent/homeassistant/debug"
        [found] = link.ask(command, sentences=[self._sentence], language="en", device_id=self._device)["results"]
        if not (found and found["match"]) or "conversation_command" in found.get("slots", ()):
            raise Refusal("Home Assistant does not know that sentence.")
        if _TIMERS in found.get("intent", {}).get("name", "") and not self._device:
            raise Refusal("Its timers need a satellite.")
        return dict(found)

    def _is_harmless(self, found: Json) -> bool:
        scripts = Scripts(self._mirror, self._mirror.catch_up())
        if found.get("source") == "trigger":
            return not scripts.trigger_may_open(found["sentence_template"])
        intent, targets = found["intent"]["name"], list(found["targets"])
        if intent.startswith(_HARMLESS) or (intent.startswith("Hass") and _TIMERS in intent):
            return True
        # A device that the domain has was not found by these words, so the agent's choice is only a guess.
        is_ours = any(name in self._mirror.layout.entities and not name.startswith("scene.") for name in targets)
        is_plain = intent in _SWITCHING and len(targets) == 1 and (not is_ours or found.get("source") == "custom")
        return is_plain and not scripts.may_open(targets[0]) and not self._reaches_far(targets[0])

    def _reaches_far(self, name: str) -> bool:
        layout = self._mirror.layout
        return name in layout.entities and layout.reaches_far((layout.entities[name],))


def broadcast(mirror: Mirror, message: str, device: str | None) -> str:
    """Speaks it on every satellite but the one that heard it. Raises Refusal."""
    link = mirror.catch_up()
    reached = link.intent("HassBroadcast", device, _LONGEST_MESSAGE, message=message)["data"]["success"]
    if not reached:
        raise Refusal("There is no other satellite to announce that on.")
    return f"Announced: {message}."
