"""How replies are put together."""

from collections.abc import Iterable


def join(items: Iterable[str], conjunction: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def say_number(number: float) -> str:
    """A number as a synthesizer reads it best."""
    return f"{'minus ' * (number < 0)}{abs(number):,.10f}".rstrip("0").rstrip(".")
