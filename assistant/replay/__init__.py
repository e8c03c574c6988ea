"""Test mode: scripts of recorded dialogues, and what came of them."""
