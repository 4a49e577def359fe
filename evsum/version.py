"""The version, which every result's signature carries."""

__version__ = "3.0.0"
