"""A story: its entities, its events, and their graph."""

from dataclasses import dataclass
from functools import cached_property

from evsum.beyond.story import ranking
from evsum.beyond.story.entities import Entity, find_entities
from evsum.beyond.story.events import Event, merged
from evsum.beyond.story.reports import Parsed, reports_in
from evsum.beyond.story.timeline import USUAL_EVENTS, Timeline, main_events
from evsum.errors import SetupError
from evsum.events.elements import Element
from evsum.graph.build import Graph, Level
from evsum.language import LANGUAGES
from evsum.tagging.parsing import parse
from evsum.text import Cluster


@dataclass(frozen=True, eq=False, repr=False)
class Story:
    """What some articles say happened, and to whom."""

    cluster: Cluster
    entities: list[Entity]  # the most mentioned first
    unranked: list[Event]
    text: list[Parsed]

    @cached_property
    def events(self) -> list[Event]:
        """Its events, the highest score first."""
        return self.ranked()

    def ranked(self, damping: float = ranking.DAMPING) -> list[Event]:
        """The same, with any damping."""
        return ranking.scored(self.unranked, self.ranks(damping))

    def graph(self, level: Level = "element") -> Graph:
        """Xu's document graph, over these entities and events."""
        return ranking.event_graph(self.text, self.unranked, level)

    def ranks(self, damping: float = ranking.DAMPING) -> dict[Element, float]:
        """The PageRank of each name, noun and verb in an event."""
        graph = self.graph()
        if not graph.nodes:
            return {}
        ranks = ranking.ranks_of(graph, self.cluster.sentences, damping)
        return dict(zip(graph.nodes, ranks.tolist(), strict=True))

    def timeline(self, top: int = USUAL_EVENTS) -> Timeline:
        """Its `top` main events by date."""
        return Timeline(main_events(self.events, top))

    def __repr__(self) -> str:
        return f"<Story: {len(self.entities)} entities, {len(self.unranked)} events>"

    def _repr_html_(self) -> str:
        from evsum.display.stories import overview

        return overview(self)


def story(cluster: Cluster) -> Story:
    """Parse a cluster, join its names into entities, and its reports into events."""
    if cluster.language != "en":
        raise SetupError(
            f"merged names and events need English, not {LANGUAGES[cluster.language]}; "
            "the systems filatova and xu work in any language"
        )
    parses = parse(cluster)
    entities, named = find_entities(cluster.sentences, parses)
    text = {
        sentence: Parsed(sentence, words, named)
        for sentence, words in zip(cluster.sentences, parses, strict=True)
    }
    reports = [
        report
        for document in cluster.documents
        for report in reports_in(document, [text[each] for each in document.sentences])
    ]
    return Story(cluster, entities, merged(reports), list(text.values()))
