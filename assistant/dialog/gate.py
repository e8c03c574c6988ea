"""The one place that decides whether a request is carried out at once, confirmed first or refused."""

from collections.abc import Set
from enum import IntEnum

from assistant.understanding.analysis import Analyzer
from assistant.understanding.doubts import Reason
from assistant.understanding.request import Requests


class Ruling(IntEnum):
    ACT = 0
    CONFIRM = 1
    REFUSE = 2


ACT, CONFIRM, REFUSE = Ruling

# fmt: off
_RULINGS = {
    # The request:         only answers, is easily undone, removes or opens something.
    Reason.HARMLESS_WORD: (ACT,          ACT,              CONFIRM),
    Reason.GUESSED:       (ACT,          CONFIRM,          CONFIRM),
    Reason.STALE:         (ACT,          CONFIRM,          CONFIRM),
    Reason.DENIAL:        (REFUSE,       REFUSE,           REFUSE),
}
# fmt: on
_ANY_OTHER_REASON = (CONFIRM, CONFIRM, CONFIRM)


def ruling(reasons: Set[Reason], requests: Requests, analyzer: Analyzer) -> Ruling:
    """The strictest that any of the reasons calls for."""
    # The word with no job may well be the one that says what to do: "lock", where only "unlock" is known.
    if Reason.UNNAMED in reasons and reasons & {Reason.UNKNOWN_WORD, Reason.LIMIT}:
        return REFUSE
    column = _stake(requests, analyzer)
    return max((_RULINGS.get(reason, _ANY_OTHER_REASON)[column] for reason in reasons), default=ACT)


def _stake(requests: Requests, analyzer: Analyzer) -> int:
    if analyzer.is_enquiry(requests):
        return 0
    return 2 if analyzer.removes(requests) else 1
