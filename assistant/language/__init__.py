"""English itself: words, numbers, the phrases of any conversation and the engine's replies."""
