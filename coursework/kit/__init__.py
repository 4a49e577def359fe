"""The assignments' seeded data, and the tools of their checks. It holds no answers."""

import os
from pathlib import Path

# The students' bundle brings its own copy of the Reuters articles.
if (BUNDLED := Path(__file__).parent.parent / "nltk_data").is_dir():
    os.environ["NLTK_DATA"] = str(BUNDLED)
