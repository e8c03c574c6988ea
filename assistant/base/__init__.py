"""Errors, paths, the clock, the cache, downloads and CSV files."""
