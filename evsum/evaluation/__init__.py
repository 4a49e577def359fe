"""Scoring summaries against references, and comparing systems."""
