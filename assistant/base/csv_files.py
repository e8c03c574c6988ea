"""Reads text and tables as editors and spreadsheets save them."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TextIO

from assistant.base.errors import FileError

Row = tuple[int, list[str]]  # a line number and its cells

_LINES_ABOVE_A_HEADER = 100


def as_text(content: bytes, name: object) -> TextIO:
    """Raises FileError."""
    from bs4.dammit import UnicodeDammit  # imported late: most runs read no table

    # A byte order mark decides, or else the first of these that fits. Guessing by statistics garbles short UTF-8 files.
    text = (content and UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup) or ""
    if "\0" in text:
        raise FileError(f"{name}: is not text. Save it as UTF-8; a spreadsheet calls that 'CSV UTF-8'.")
    return io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")  # a StringIO would take four bytes a letter


def read_bytes(path: Path, max_megabytes: int) -> bytes:
    """Raises FileError."""
    try:
        if path.stat().st_size > max_megabytes * 10**6:
            raise FileError(f"{path}: is larger than the limit of {max_megabytes} MB. Check the path.")
        return path.read_bytes()
    except OSError as error:
        raise FileError(f"{path}: cannot be read: {error.strerror}. Check the path.") from error


def read_text(path: Path, max_megabytes: int) -> str:
    return as_text(read_bytes(path, max_megabytes), path).read()


def read_table(path: Path, header: list[str], max_megabytes: int) -> list[Row]:
    """The rows from the header on, which is found by the example's first name. Raises FileError."""
    lines = list(as_text(read_bytes(path, max_megabytes), path))
    for index, line in enumerate(islice(lines, _LINES_ABOVE_A_HEADER)):
        for delimiter in ",;\t|":
            names = [cell.strip(' "\n').lower() for cell in line.split(delimiter)]
            if header[0] in names and sum(map(bool, names)) > 1:
                return list(rows_of(lines[index:], path, delimiter, first_line=index + 1))
    raise FileError(f"{path}: has no header. Add a row such as: {','.join(header)}")


def rows_of(lines: Iterable[str], name: object, delimiter: str = ",", first_line: int = 1) -> Iterator[Row]:
    """The header, then each row that is not empty. A stray quote or delimiter raises FileError."""
    reader, line, width = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), first_line, 0
    try:
        for row in reader:
            if any(cells := list(map(str.strip, row))):
                width = width or max(index for index, cell in enumerate(cells, 1) if cell)
                if len(cells) > width and any(cells[width:]):
                    remedy = "Put quotes around a cell that has a comma."
                    raise FileError(f"{name}:{line}: has more cells than the header. {remedy}")
                if first_line + reader.line_num > line + 1 and any(_holds_rows(c, delimiter, width) for c in cells):
                    raise csv.Error("a quote runs on over other rows")
                yield line, cells
            line = first_line + reader.line_num
    except csv.Error as error:
        raise FileError(f"{name}:{line}: has a stray quote ({error}). Close it, or remove it.") from error


def _holds_rows(cell: str, delimiter: str, width: int) -> bool:
    """A cell may have several lines, but not ones that look like rows."""
    return any(line.count(delimiter) >= (width + 1) // 2 for line in cell.splitlines()[1:])
