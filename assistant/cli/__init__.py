"""The commands and the terminal view."""
