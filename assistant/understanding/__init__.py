"""From concepts to requests: goal networks, concept analysis, readings, context and the score."""
