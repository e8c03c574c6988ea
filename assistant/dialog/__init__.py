"""From concepts to the next move: readings, the beam of states, the policy. Does no I/O."""
