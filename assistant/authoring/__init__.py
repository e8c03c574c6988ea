"""Tools for the authors of domains: making, importing and checking them."""
