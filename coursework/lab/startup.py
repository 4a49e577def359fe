"""Under `make lab`, a kernel runs this before any cell, even one run out of order."""

import sys

if "ipykernel" in sys.modules:  # and not a Python in JupyterLab's terminal
    sys.modules["IPython"].get_ipython().extension_manager.load_extension(
        "companion.teaching.messages"
    )
