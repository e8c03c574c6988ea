"""From requests to the next move: states, the beam, the policy and replies. Does no I/O."""
