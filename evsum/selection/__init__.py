"""Selectors: each is a function from a ConceptMatrix and a Budget to a Selection."""
