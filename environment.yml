# Exact pins are on what can change a score. A result's signature names the versions.
# On Linux the Makefile adds bubblewrap, the sandbox for grading.
name: evsum
channels:
  - conda-forge
dependencies:
  - python=3.11
  - spacy=3.8.11
  - thinc=8.3.11
  - spacy-pkuseg=1.0.1
  - spacy-model-en_core_web_sm=3.8.0
  - spacy-model-zh_core_web_sm=3.8.0
  - rouge-score=0.1.2
  - nltk
  - numpy=2.4.6
  - scipy=1.17.1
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
      - jupyterlab-deck==0.2.0
      - sentencex==1.0.32
      - PyStemmer==3.1.0
      - --editable .[files,notebooks,dask,dev]
      - ./companion/extracts
