"""The version, which every result's signature carries."""

__version__ = "1.0.0"
