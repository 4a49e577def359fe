.DELETE_ON_ERROR:
.DEFAULT_GOAL := help
.PHONY: bench install-check fit report results help test lab notebooks

CONDA ?= $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool) >/dev/null && echo $(tool))))
ENV := .conda/.built
export PATH := $(CURDIR)/.conda/bin:$(PATH)
export PYTHONNOUSERSITE := 1
# Otherwise a user's own python3 kernel outranks the environment's.
export JUPYTER_PREFER_ENV_PATH := 1
PYTHON := .conda/bin/python

help: ## list these targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 15

report: $(ENV) ## run the notebooks, and write report/index.html; DUC=DIR computes the DUC tables afresh
	@$(PYTHON) -m companion.report --duc "$$DUC" --corpus "$${CORPUS:-reuters}"

results: $(ENV) ## rewrite the recorded DUC scores in data/duc from DUC=DIR
	@$(PYTHON) -m companion.results "$$DUC"

fit: $(ENV) ## refit `learned` on DUC=DIR; with WEB=FILE, the model of readers too
	@$(PYTHON) -m companion.fitting.learned "$$DUC"
	@$(if $(WEB),$(PYTHON) -m companion.fitting.reader "$$DUC" "$$WEB")

test: $(ENV) ## run the linter, the type checker and the tests
	$(PYTHON) -m ruff check .
	$(PYTHON) -m ruff format --check .
	.conda/bin/lint-imports --no-cache
	$(PYTHON) -m mypy
	$(PYTHON) -m pytest --numprocesses 2 --dist loadgroup

bench: $(ENV) .peers/.built ## time evsum beside its peers, also on DUC=DIR; RECORD=1 rewrites docs/speed.md
	@$(PYTHON) -m benchmarks --duc "$$DUC" $(if $(RECORD),--record)

.peers/.built: benchmarks/peers.txt | $(ENV)
	$(PYTHON) -m venv --clear .peers
	.peers/bin/python -m pip install --quiet --requirement benchmarks/peers.txt
	touch $@

install-check: $(ENV) ## install a wheel, and a git URL, into clean environments, and use them
	$(PYTHON) -m companion.install_check

# These settings style the slides, and hide the menus of nbgrader, which are for instructors.
lab: export JUPYTER_CONFIG_PATH := $(CURDIR)/coursework/lab
lab: export PYTHONSTARTUP := $(CURDIR)/coursework/lab/startup.py
lab: $(ENV) ## open the notebooks in JupyterLab, to read or to present
	$(PYTHON) -m jupyterlab --allow-root --notebook-dir=. notebooks/01-start-here.ipynb

notebooks: $(ENV) ## run the notebooks, and refresh their committed outputs
	$(PYTHON) -m companion.notebooks
	$(PYTHON) -m companion.readme_graph

assignments: $(ENV) ## write the students' notebooks and a bundle to hand out; SEED=N gives a term its own data
	@$(PYTHON) -m coursework assignments --seed="$(SEED)"

# The path goes through the environment, so that neither make nor the shell reads anything into it.
unexport SUBMISSIONS
grade: export FOLDER := $(value SUBMISSIONS)
# These two count only on the command line: no stray variable switches the sandbox off.
typed = $(if $(filter command line,$(origin $1)),$($1))
grade: $(if $(value SUBMISSIONS),$(ENV)) ## run the students' code in SUBMISSIONS=DIR or ZIP in a sandbox, and write marks and feedback
	$(if $(value SUBMISSIONS),,$(error give a download from Canvas or Moodle or a folder with a folder for each student: make grade SUBMISSIONS=DIR))
	@$(PYTHON) -m coursework grade --submissions="$$FOLDER" --seed="$(SEED)" --assignment="$(ASSIGNMENT)" \
		--timeout="$(TIMEOUT)" --memory="$(MEMORY)" --results="$(call typed,RESULTS)" --sandbox="$(call typed,SANDBOX)"

# Grading's sandbox exists only for Linux, which environment.yml has no way to say.
LINUX_ONLY := $(if $(filter Linux,$(shell uname -s)),bubblewrap)

# Built anew whenever the list of packages changes; a fresh checkout's time stamps alone do not count.
PACKAGES := $(shell sed '/^\[tool\./,$$d' environment.yml pyproject.toml | cat - companion/extracts/pyproject.toml | cksum)
ifneq ($(PACKAGES),$(shell cat $(ENV) 2>/dev/null))
.PHONY: $(ENV)
endif
$(ENV):
	rm -rf .conda
ifneq ($(CONDA),)
	CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true $(CONDA) env create --prefix "$(CURDIR)/.conda" --file environment.yml
	$(if $(LINUX_ONLY),$(CONDA) install --yes --prefix "$(CURDIR)/.conda" --override-channels --channel conda-forge --freeze-installed $(LINUX_ONLY))
else
	python3 -m venv .bootstrap
	.bootstrap/bin/python -m pip install --quiet py-rattler pyyaml
	.bootstrap/bin/python companion/environment.py .conda $(LINUX_ONLY)
	rm -rf .bootstrap
endif
	echo "$(PACKAGES)" > $@
