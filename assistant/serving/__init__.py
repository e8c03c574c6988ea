"""`assistant serve`: a conversation agent and speech-to-text for voice satellites, over the Wyoming protocol."""
