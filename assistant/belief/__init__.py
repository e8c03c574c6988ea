"""Belief networks: inference and learning. Knows no words."""
