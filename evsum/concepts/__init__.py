"""The concept matrix, and the ways to fill it: each is a function from a Cluster to a ConceptMatrix."""
