# Exact pins are on what changes results: the taggers, the corpora and the scorer.
# On Linux the Makefile adds bubblewrap, the sandbox for grading.
name: evsum
channels:
  - conda-forge
dependencies:
  - python=3.11
  - spacy=3.8
  - spacy-model-en_core_web_sm=3.8.0
  - spacy-model-zh_core_web_sm=3.8.0
  - rouge-score=0.1.2
  - nltk
  - numpy>=2
  - scipy>=1.15
  - pandas>=2.2
  - networkx
  - joblib
  - threadpoolctl
  - tqdm
  - seaborn-base
  - mathjax=3
  - jupyterlab
  - papermill
  - distributed
  - pytest
  - hypothesis
  - ruff
  - mypy
  - pip
  - pip:
      - --editable .[files,notebooks,dask,dev]
      - ./companion/extracts
