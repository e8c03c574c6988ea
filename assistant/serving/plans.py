"""What a turn leaves for later. Wyoming lets an agent speak only when it is spoken to, so most of it is refused."""

import contextlib
import logging
from collections.abc import Callable
from dataclasses import replace

from assistant.backends.clock import DeskClock
from assistant.backends.home import House
from assistant.backends.home.satellite_timers import SatelliteTimers
from assistant.dialog.backend import Refusal
from assistant.dialog.state import Act
from assistant.engine.conversation import Conversation
from assistant.engine.turn import Turn

log = logging.getLogger(__name__)


class Plans:
    """Of one conversation. A home carries out its own, and a satellite's timers are kept by Home Assistant."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation, parts = conversation, conversation.actions.parts.values()
        self._house = next((part for part in parts if isinstance(part, House)), None)
        self._clock = next((part for part in parts if isinstance(part, DeskClock)), None)
        self.is_stuck = False  # it has a plan that can be neither kept nor taken back

    @property
    def has_commands(self) -> bool:
        return bool(self._house and self._house.has_plans())

    def send_due(self) -> None:
        for failure in self._house.announcements_due() if self._house else ():
            log.warning(failure)

    def around(self, respond: Callable[[], Turn], device: str | None) -> Turn:
        """The clock has the satellite's timers for the length of the turn."""
        satellite, before = None, {}
        if self._house and self._clock and device:
            with contextlib.suppress(Refusal):
                timers = SatelliteTimers(self._house.mirror.catch_up(), device, self.conversation.clock.seconds())
                before, satellite = timers.read(self._clock.memory()["timers"]), timers
        if self._clock:
            self._clock.recall({"timers": before})
        turn = respond()
        if self._has_others(keeps_timers=bool(satellite)):
            return self._refused(turn, self.conversation.parts.manager.replies.say("cannot_announce"))
        try:
            if satellite and self._clock:
                satellite.write(before, self._clock.memory()["timers"])
        except Refusal as refusal:
            return self._refused(turn, str(refusal))
        return turn

    def _has_others(self, keeps_timers: bool) -> bool:
        kept = [self._house, *([self._clock] if keeps_timers else [])]
        has_alarms = bool(self._clock and self._clock.memory()["alarms"])
        return has_alarms or self.conversation.actions.has_plans(apart_from=kept)

    def _refused(self, turn: Turn, reason: str) -> Turn:
        self.is_stuck = not self.conversation.retract()
        not_done = self.conversation.parts.manager.replies.say("not_done")
        return replace(
            turn, act=Act.REJECT, reply=f"{turn.reply} {reason}" if self.is_stuck else f"{reason} {not_done}"
        )
