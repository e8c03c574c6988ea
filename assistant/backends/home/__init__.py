"""The back end of the home domain: the devices of a Home Assistant."""

from assistant.backends.home.house import House

__all__ = ["House"]
