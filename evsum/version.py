"""The version, which every result's signature carries."""

__version__ = "2.0.0"
