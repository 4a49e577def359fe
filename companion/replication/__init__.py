"""The experiments behind the notebooks' tables, their record on DUC, and the verdicts on the papers' claims."""
