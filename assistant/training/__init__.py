"""Learning a domain's networks and statistics from labelled sentences and dialogues."""
