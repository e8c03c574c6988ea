"""The parts of the live loop: when to listen, when a turn is over, and when to speak."""
