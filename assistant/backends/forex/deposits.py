"""Reads a table of deposit rates."""

import re
from pathlib import Path

from assistant.toolkit import FileError, Row, read_table

SAMPLE = Path(__file__).with_name("sample-deposit-rates.csv")
DURATIONS = ("1d", "1w", "2w", "1m", "2m", "3m", "6m", "9m", "12m")

_ALIASES = {"1y": "12m", "overnight": "1d", "on": "1d", "o/n": "1d"}
_NO_RATE = {"", "-", "n/a", "na", "#n/a", "\N{EN DASH}", "\N{EM DASH}"}
_RATE = re.compile(r"[-+]?([0-9]{1,3}([.,][0-9]*)?|[.,][0-9]+)([eE][-+]?[0-9]{1,2})?")


def read_deposit_rates(path: Path) -> dict[tuple[str, str], float]:
    """Percent a year, by currency code and duration. Raises FileError."""
    (line, header), *rows = read_table(path, ["currency", *DURATIONS], max_megabytes=1)
    remarks = {index for index, name in enumerate(header) if name and _is_text_column(index, name, rows)}
    columns = {index: _duration(name, path, line) for index, name in enumerate(header) if name and index not in remarks}
    if len(set(columns.values())) < len(columns):
        raise FileError(f"{path}:{line}: two columns have the same duration. Remove one.")
    currency_column = [name.lower() for name in header].index("currency")
    rates: dict[tuple[str, str], float] = {}
    for line, cells in rows:
        code = "".join(cells[currency_column : currency_column + 1]).upper()
        if not re.fullmatch("[A-Z]{3}", code):
            if sum(map(bool, cells)) == 1 or cells == header:  # a note under the table, or a repeated header
                continue
            raise FileError(f"{path}:{line}: '{code}' is not a currency code. Use three letters, such as USD.")
        if any(cell for index, cell in enumerate(cells) if index not in (*columns, *remarks)):
            raise FileError(f"{path}:{line}: has more cells than the header. Put quotes around decimal commas.")
        for index, duration in columns.items():
            if index < len(cells) and cells[index].lower() not in _NO_RATE:
                rate = _rate(cells[index], path, line)
                if rates.setdefault((code, duration), rate) != rate:
                    raise FileError(f"{path}:{line}: {code} already has another rate for {duration}. Remove one.")
    if not rates:
        raise FileError(f"{path}: has no rates under its header. Add a row such as USD,4.1,4.2.")
    return rates


def _is_text_column(index: int, name: str, rows: list[Row]) -> bool:
    """Such as the currency, or remarks. A column of rates is never passed over, whatever its name."""
    cells = (cell for _, row in rows for cell in row[index : index + 1])
    return name.lower() == "currency" or not any(_RATE.fullmatch(_plain(cell)) for cell in (name[:1], *cells))


def _plain(cell: str) -> str:
    return "".join(cell.split()).removesuffix("%").replace("\N{MINUS SIGN}", "-")


def _duration(name: str, path: Path, line: int) -> str:
    """Takes "3 Months" for 3m."""
    short = re.sub(r"(?<=[0-9][dwmy])[a-z]+$", "", re.sub(r"[\s%()]", "", name.lower()))
    if (duration := _ALIASES.get(short, short)) not in DURATIONS:
        raise FileError(f"{path}:{line}: the column '{name}' is no duration. Use {', '.join(DURATIONS)}.")
    return duration


def _rate(cell: str, path: Path, line: int) -> float:
    if not _RATE.fullmatch(text := _plain(cell)):
        raise FileError(f"{path}:{line}: '{cell}' is not a rate. Write percent a year, such as 3.25.")
    return float(text.replace(",", "."))
