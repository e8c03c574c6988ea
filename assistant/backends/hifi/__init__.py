"""The Hi-Fi: simulated, or a music folder, an MPD server or a real one by infrared."""

from assistant.backends.hifi.device import HiFi

__all__ = ["HiFi"]
