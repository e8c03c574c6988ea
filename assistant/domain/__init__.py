"""What a domain is, and how it is read from its files."""
