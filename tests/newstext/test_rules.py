import pkgutil
from importlib import import_module

import pytest

import newstext
from newstext.rules import RULES

for module in pkgutil.walk_packages(newstext.__path__, "newstext."):
    import_module(module.name)


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.example)
def test_each_rule_finds_its_example(rule):
    assert rule.search(rule.example)
