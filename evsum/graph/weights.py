"""Xu et al. §3.2: how strongly two event elements are related."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from scipy.sparse import block_array, csr_array

from evsum.events.anchored import Event
from evsum.events.elements import Element
from evsum.sparse import incidence, without_diagonal

# `shared` is `count`, but with the E1 and E2 of the sister paper, Li et al. 2006.
Weights = Literal["split", "count", "shared"]
Links = Literal["term-entity", "entity-entity", "term-term", "all"]


def link_weights(
    events: Sequence[Event],
    terms: Sequence[Element],
    entities: Sequence[Element],
    weights: Weights,
) -> csr_array:
    """R(et, ne): each event that joins a term to an entity adds 1/n if split, or 1."""
    strength = np.array([1 / event.n if weights == "split" else 1 for event in events])
    has_term = incidence(([event.term] for event in events), terms)
    has_entity = incidence((event.entities for event in events), entities)
    return csr_array((has_term.T * strength) @ has_entity)


def term_relevance(links: csr_array) -> csr_array:
    """Xu et al. (E1): event terms are related through the entities they share."""
    return without_diagonal(links @ links.T).sqrt()


def entity_relevance(links: csr_array) -> csr_array:
    """Xu et al. (E2): entities are related through the event terms they share."""
    return without_diagonal(links.T @ links).sqrt()


def shared_neighbours(links: csr_array) -> csr_array:
    """Li et al. (E3, E4): for each two rows, the number of neighbours in common."""
    return without_diagonal(links.sign() @ links.sign().T)


def relevance(
    events: Sequence[Event], weights: Weights, links: Links
) -> tuple[list[Element], csr_array]:
    """The elements that a link set joins, and the weight between each two of them."""
    terms = sorted({event.term for event in events})
    entities = sorted({entity for event in events for entity in event.entities})
    r = link_weights(events, terms, entities, weights)
    if links == "term-entity":
        return terms + entities, block_array([[None, r], [r.T, None]], format="csr")
    e1 = shared_neighbours(r) if weights == "shared" else term_relevance(r)
    e2 = shared_neighbours(r.T) if weights == "shared" else entity_relevance(r)
    if links == "term-term":
        return terms, e1
    if links == "entity-entity":
        return entities, e2
    return terms + entities, block_array([[e1, r], [r.T, e2]], format="csr")
