"""The concept matrix, and the functions that fill it from a cluster."""
