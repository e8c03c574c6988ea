"""Train times from any GTFS feed. It uses only the names that `assistant` exports, as a user's back end would."""

from assistant.backends.transit.enquiries import Transit

__all__ = ["Transit"]
