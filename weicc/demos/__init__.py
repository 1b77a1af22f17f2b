"""The demonstrations of the bootstrapping interludes. Their programs live beside the lessons."""
