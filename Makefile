.DELETE_ON_ERROR:
.DEFAULT_GOAL := help
.PHONY: help test lab notebooks

CONDA ?= $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool) >/dev/null && echo $(tool))))
ENV := .conda/.built
export PATH := $(CURDIR)/.conda/bin:$(PATH)
export PYTHONNOUSERSITE := 1
PYTHON := .conda/bin/python

help: ## list these targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 15

test: $(ENV) ## run the linter, the type checker and the tests
	$(PYTHON) -m ruff check .
	$(PYTHON) -m ruff format --check .
	$(PYTHON) -m mypy
	$(PYTHON) -m pytest --numprocesses 2

lab: $(ENV) ## open the notebooks in JupyterLab
	$(PYTHON) -m jupyterlab notebooks

notebooks: $(ENV) ## run the notebooks, and refresh their committed outputs
	$(PYTHON) -m scripts.notebooks

# Built anew whenever the list of packages changes; a fresh checkout's time stamps alone do not count.
PACKAGES := $(shell sed '/^\[tool\./,$$d' environment.yml pyproject.toml | cksum)
ifneq ($(PACKAGES),$(shell cat $(ENV) 2>/dev/null))
.PHONY: $(ENV)
endif
$(ENV):
	rm -rf .conda
ifneq ($(CONDA),)
	CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true $(CONDA) env create --prefix "$(CURDIR)/.conda" --file environment.yml
else
	python3 -m venv .bootstrap
	.bootstrap/bin/python -m pip install --quiet py-rattler pyyaml
	.bootstrap/bin/python scripts/environment.py .conda
	rm -rf .bootstrap
endif
	echo "$(PACKAGES)" > $@
