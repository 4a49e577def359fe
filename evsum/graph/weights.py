"""Xu et al. §3.2: how strongly two event elements are related."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from scipy.sparse import block_array, csr_array

from evsum.events.anchored import Event
from evsum.events.elements import Element
from evsum.sparse import incidence, without_diagonal

Weights = Literal["split", "count"]
Links = Literal["term-entity", "entity-entity", "term-term", "all"]


def link_weights(
    events: Sequence[Event],
    terms: Sequence[Element],
    entities: Sequence[Element],
    weights: Weights,
) -> csr_array:
    """R(et, ne): each event that joins a term to an entity adds 1/n if split, and 1 if counted."""
    strength = np.array([1 / event.n if weights == "split" else 1 for event in events])
    has_term = incidence(([event.term] for event in events), terms)
    has_entity = incidence((event.entities for event in events), entities)
    return csr_array((has_term.T * strength) @ has_entity)


def term_relevance(links: csr_array) -> csr_array:
    """Xu et al. (E1): event terms are related through the entities that they share."""
    return without_diagonal(links @ links.T).sqrt()


def entity_relevance(links: csr_array) -> csr_array:
    """Xu et al. (E2): entities are related through the event terms that they share."""
    return without_diagonal(links.T @ links).sqrt()


def relevance(
    events: Sequence[Event], weights: Weights, links: Links
) -> tuple[list[Element], csr_array]:
    """The elements that one of the four link sets joins, and the weight between each two of them."""
    terms = sorted({event.term for event in events})
    entities = sorted({entity for event in events for entity in event.entities})
    r = link_weights(events, terms, entities, weights)
    if links == "term-term":
        return terms, term_relevance(r)
    if links == "entity-entity":
        return entities, entity_relevance(r)
    e1, e2 = (
        (term_relevance(r), entity_relevance(r)) if links == "all" else (None, None)
    )
    return terms + entities, block_array([[e1, r], [r.T, e2]], format="csr")
