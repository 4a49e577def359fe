"""Handing out the assignments, and grading them. See docs/teaching.md.

- sources, handout and term: the instructor's notebooks, and what students get of them
- kit: the only part that students get
- downloads and submissions: whose files these are, and which of them to grade
- answers, marking, kernel, processes and sandbox: from a notebook to its points
- sheet, roster and marks: marks.csv, which the instructor and grading both write in
- results, bakeoff, pages and rendering: all else that grading writes
- grading: the whole run
"""
