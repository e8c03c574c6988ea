"""Train times from any GTFS feed."""

from assistant.backends.transit.enquiries import Transit

__all__ = ["Transit"]
