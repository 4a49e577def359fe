"""Handing out the assignments, and grading them. See docs/teaching.md. Students get only `kit`."""
