"""Helpers for back ends: wording, times, files and the cache. docs/api.md describes them."""

from assistant.audio.samples import Sound
from assistant.base.cache import cached, keep, recalled
from assistant.base.clock import Clock
from assistant.base.csv_files import Row, as_text, read_table, read_text, rows_of
from assistant.base.errors import FileError
from assistant.base.extras import needs_extra
from assistant.base.paths import cache_folder, offline, user_path, write_atomically
from assistant.dialog.topic import Topic
from assistant.domain.schema import Range, Strict
from assistant.domain.templates import TemplateError, Templates, literal
from assistant.domain.yaml_file import Problem, read_yaml, suggest
from assistant.language.durations import say_duration
from assistant.language.times import nearest_time, say_time
from assistant.language.wording import join, join_some, say_number, sentence
from assistant.language.words import Words, surprise, tokenize
from assistant.tagging.sentence import telling_words

__all__ = [
    "Clock",
    "FileError",
    "Problem",
    "Range",
    "Row",
    "Sound",
    "Strict",
    "TemplateError",
    "Templates",
    "Topic",
    "Words",
    "as_text",
    "cache_folder",
    "cached",
    "join",
    "join_some",
    "keep",
    "literal",
    "nearest_time",
    "needs_extra",
    "offline",
    "read_table",
    "read_text",
    "read_yaml",
    "recalled",
    "rows_of",
    "say_duration",
    "say_number",
    "say_time",
    "sentence",
    "suggest",
    "surprise",
    "telling_words",
    "tokenize",
    "user_path",
    "write_atomically",
]
