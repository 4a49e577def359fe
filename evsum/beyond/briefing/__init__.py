"""Summaries for readers: which sentences can stand together, and in what order."""
