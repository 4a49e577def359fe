"""The default system: a small model predicts which words a person would use.

Read `concepts` first. It weighs `grams` (words and pairs of words) with a `network`,
from their `features`, which are computed over all their `mentions` in the articles.
"""
