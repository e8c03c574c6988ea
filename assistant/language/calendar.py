"""The words of durations, times and dates, from grammars/calendar.yaml."""

from assistant.base.paths import DATA
from assistant.domain.schema import Kind, Strict
from assistant.domain.yaml_file import read_yaml
from assistant.language.grammar import WordSet

HOUR, HALF_DAY, DAY = 60, 720, 1440  # minutes


class _Calendar(Strict):
    units: dict[str, int]
    named_hours: dict[str, int]
    past_or_to: dict[str, int]
    begin_a_span: WordSet
    before_a_unit: WordSet
    oclock: list[str]
    halves: dict[str, str]
    parts_of_the_day: dict[str, str]
    parts_of_today: dict[str, str]
    days_ahead: dict[str, int]
    weekdays: list[str]
    months: list[str]
    feasts: dict[str, tuple[int, int]]
    examples: dict[Kind, list[str]]
    rules: dict[str, str]


CALENDAR = read_yaml([DATA / "grammars" / "calendar.yaml"]).parse(_Calendar)
