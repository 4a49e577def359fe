"""What the assignments' notebooks share: their seeded data, and the tools of their checks. It holds no answers."""
