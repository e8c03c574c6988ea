"""Reads a table as a spreadsheet saves it."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from assistant.base.errors import FileError

Row = tuple[int, list[str]]  # a line number and its cells


def read_text(path: Path, max_megabytes: int) -> str:
    """Raises FileError."""
    try:
        if path.stat().st_size > max_megabytes * 10**6:
            raise FileError(f"{path}: is larger than the limit of {max_megabytes} MB. Check the path.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise FileError(f"{path}: cannot be read: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise FileError(
            f"{path}: is not UTF-8 text. Save it as UTF-8; a spreadsheet calls that 'CSV UTF-8'."
        ) from error


def read_table(path: Path, header: list[str], max_megabytes: int) -> list[Row]:
    """The rows from the header on, which is found by the example's first name. Raises FileError."""
    text = read_text(path, max_megabytes)
    for delimiter in ",;\t|":
        try:
            rows = list(_rows(text, delimiter))
        except csv.Error as error:
            raise FileError(f"{path}: is not a CSV file: {error}. Check its quotes.") from error
        for index, (_, cells) in enumerate(rows):
            if header[0] in map(str.lower, cells) and sum(map(bool, cells)) > 1:
                return rows[index:]
    raise FileError(f"{path}: has no header. Add a row such as: {','.join(header)}")


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    for row in reader:
        if any(cells := [cell.strip() for cell in row]):
            yield reader.line_num, cells
