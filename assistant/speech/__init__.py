"""Recognizers, the synthesizer and their model files."""
