"""What came after the two papers. Nothing in the papers' packages needs it."""
