"""What a finished request does."""
