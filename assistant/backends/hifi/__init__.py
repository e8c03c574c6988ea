"""The Hi-Fi: what each request does to its panel."""

from assistant.backends.hifi.device import HiFi

__all__ = ["HiFi"]
