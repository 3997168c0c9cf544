"""The data files under sentences/, and the word lists in one of them."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml

# The base loader keeps every scalar a string: to the others, "on" and "no" are booleans.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(source: Traversable) -> dict[str, Any]:
    return dict(yaml.load(source.read_text(encoding="utf-8"), _LOADER))


@cache
def document(name: str) -> dict[str, Any]:
    return read_yaml(files("oracle.language") / "sentences" / f"{name}.yaml")


@cache
def listed(*names: str) -> frozenset[str]:
    """Every word in the named lists of vocabulary.yaml."""
    lists = document("vocabulary")["lists"]
    return frozenset(word for name in names for word in lists[name].split())


@cache
def spellings() -> dict[str, list[str]]:
    """One or two words as they may be written, and the words that templates know them by."""
    table = document("vocabulary")["spellings"]
    return {
        form.strip(): keys.split() for keys, forms in table.items() for form in forms.split(",")
    }
