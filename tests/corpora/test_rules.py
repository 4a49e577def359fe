import pkgutil
from importlib import import_module

import pytest

from evsum import corpora
from evsum.corpora.rules import RULES

for module in pkgutil.iter_modules(corpora.__path__):
    import_module(f"evsum.corpora.{module.name}")


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.example)
def test_each_rule_finds_its_example(rule):
    assert rule.search(rule.example)
