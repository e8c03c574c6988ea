"""From words to concepts: the lexicon, cues, clauses and the tagger."""
