"""Answers the forex goals."""

import math
from datetime import date
from typing import Any

from pydantic import Field

from assistant import Backend, Frame, Refusal
from assistant.backends.forex.deposits import SAMPLE, read_deposit_rates
from assistant.backends.forex.rates import current_rates, refresh_in_background
from assistant.toolkit import Strict, say_number, user_path

_SCALES = {"trillion": 1e12, "billion": 1e9, "million": 1e6}
_SINGULAR = {"reais": "real", "lei": "leu", "kronor": "krona", "kroner": "krone", "kronur": "krona"}


class _Memory(Strict):
    home: str | None = Field(None, pattern="^[A-Z]{3}$")


class Forex(Backend):
    def __init__(self, deposit_rates: str | None = None) -> None:
        """`deposit_rates` is the path of a CSV file that takes the place of the sample."""
        self._is_sample = not deposit_rates
        self._deposits = read_deposit_rates(user_path(deposit_rates) if deposit_rates else SAMPLE)
        self._home: str | None = None
        self._live = False
        self._told_day: date | None = None  # the date of the rates is said once

    def state(self) -> dict[str, Any]:
        return {"home": self._home} if self._home else {}

    def restore(self, state: dict[str, Any]) -> None:
        self._home = state.get("home")

    def memory(self) -> dict[str, Any]:
        return {"home": self._home}

    def recall(self, memory: dict[str, Any]) -> None:
        self._home = _Memory.model_validate(memory).home

    def default(self, slot: str, frame: Frame) -> str | None:
        """Foreign money is priced in the home currency."""
        return self._home if slot == "to" and frame.get("from", self._home) != self._home else None

    def go_live(self) -> None:
        self._live = True
        refresh_in_background()

    def run(self, frame: Frame) -> str:
        if self._live:
            refresh_in_background()
        if frame["goal"] == "home_currency":
            self._home = str(frame["currency"]) if "currency" in frame else self._home
            return f"Your home currency is {self.name('currency', self._home) if self._home else 'not set'}."
        if frame["goal"] == "interest_rate":
            return self._interest(str(frame["currency"]), str(frame["duration"]))
        return self._exchange(str(frame["from"]), str(frame["to"]), frame.get("amount"))

    def _exchange(self, source: str, target: str, amount: object) -> str:
        rates = current_rates()
        if source == target:
            raise Refusal(f"Those are both {self.name('to', target)}.", slot="to")
        for slot, code in (("from", source), ("to", target)):
            if code not in rates.per_euro:
                raise Refusal(f"The European Central Bank no longer quotes {self.name(slot, code)}.", slot)
        rate = rates.per_euro[target] / rates.per_euro[source]
        # With no amount, price enough units that the answer does not begin with a string of zeros.
        units = float(amount) if isinstance(amount, int | float) else 10.0 ** max(0, math.ceil(-math.log10(rate) - 1))
        to_the_cent = round(units, 2) == units < 10_000
        given = self._money(say_sum(units) if to_the_cent else say_amount(units, digits=15), source)
        got = self._money(say_amount(units * rate) if amount is None else say_sum(units * rate), target)
        dated = "" if rates.day == self._told_day else f", at the ECB rate of {rates.day.day} {rates.day:%B %Y}"
        self._told_day = rates.day
        return f"{given} is {got}{dated}."

    def _interest(self, currency: str, duration: str) -> str:
        name, term = self.name("currency", currency), self.name("duration", duration)
        if (rate := self._deposits.get((currency, duration))) is None:
            quoted = any(code == currency for code, _ in self._deposits)
            raise Refusal(f"Your table has no rate on {name} for {term}.", "duration" if quoted else "currency")
        note = " That is a sample figure, not a real quote." if self._is_sample else ""
        return f"A deposit in {name} for {term} pays {say_number(rate)} percent a year.{note}"

    def _money(self, amount: str, code: str) -> str:
        *country, unit = self.name("from", code).split()
        return " ".join([amount, *country, _SINGULAR.get(unit, unit.removesuffix("s")) if amount == "1" else unit])


def say_sum(amount: float) -> str:
    """Money that could change hands is to the cent, where a rate has more digits."""
    return f"{amount:,.2f}".removesuffix(".00") if 1 <= amount < 10_000 else say_amount(amount)


def say_amount(amount: float, digits: int = 4) -> str:
    """Millions by name, and small amounts to a few significant digits."""
    for name, scale in _SCALES.items():
        if round(amount, 2) >= scale:
            return f"{say_number(float(f'{amount / scale:.{digits}g}'))} {name}"
    if amount >= 10 and digits <= 4:
        return say_number(round(amount, 2 if amount < 10_000 else 0))
    return "less than 0.000001" if 0 < amount < 1e-6 else say_number(float(f"{amount:.{digits}g}"))
