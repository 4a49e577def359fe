"""`python -m evsum` is the `evsum` command."""

from evsum.cli import main

raise SystemExit(main())
