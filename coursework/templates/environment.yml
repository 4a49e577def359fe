# All that the assignments need. The Reuters articles are in nltk_data/, beside this file.
name: evsum-assignments
channels:
  - conda-forge
dependencies:
  - python=3.11
  - spacy=3.8
  - spacy-model-en_core_web_sm=3.8.0
  - rouge-score=0.1.2
  - numpy>=2
  - scipy>=1.15
  - pandas>=2.2
  - matplotlib-base
  - jupyterlab
  - pip
  - pip:
      - --editable .
