"""From sound to an N-best list: recognizers, their models, the class trigram and its word weights."""
