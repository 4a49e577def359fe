"""The papers' experiments, their published numbers, and a verdict on each claim."""
