"""Notes and places that the wearer teaches, and the ledger of what is heard."""

from oracle.common.grammar import Grammar, secrets
from oracle.recall import notes as shapes
from oracle.skills import profile

grammar = Grammar(__name__, secrets.grammar, profile.grammar, shapes.grammar)
