"""Microphone, speaker, recordings and the end of a turn."""
