"""From words to concepts, and the language model that expects them."""
