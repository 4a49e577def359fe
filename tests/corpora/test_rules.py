import pkgutil
from importlib import import_module

import pytest

from evsum import corpora
from evsum.corpora.rules import EXAMPLES

for module in pkgutil.iter_modules(corpora.__path__):
    import_module(f"evsum.corpora.{module.name}")


@pytest.mark.parametrize(("pattern", "example"), EXAMPLES.items())
def test_each_rule_finds_its_example(pattern, example):
    assert pattern.search(example)
