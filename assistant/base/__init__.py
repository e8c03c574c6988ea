"""Errors, paths and CSV files."""
