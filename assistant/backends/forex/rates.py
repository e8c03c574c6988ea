"""The European Central Bank's daily reference rates."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Rates:
    day: date
    per_euro: dict[str, float]


@cache
def current_rates() -> Rates:
    """The rates that the CurrencyConverter package was released with."""
    from currency_converter import CurrencyConverter

    converter = CurrencyConverter(str(files("currency_converter") / "eurofxref.csv"))
    day = converter.bounds["USD"].last_date
    return Rates(day, {code: converter.convert(1, "EUR", code, day) for code in converter.currencies})
