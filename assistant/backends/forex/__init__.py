"""The forex desk: exchange rates from the ECB, and deposit rates from a table."""

from assistant.backends.forex.desk import Forex

__all__ = ["Forex"]
