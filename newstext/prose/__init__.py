"""From plain text to paragraphs, to an article's body, and to its sentences."""
