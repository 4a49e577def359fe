"""What the two papers claim, each claim in the authors' own direction."""

from typing import NamedTuple

from companion.replication.reproduced import Statistic, count, mean_gap, rise, shares

FILATOVA = "06-filatova-tables.ipynb"
XU = "07-xu-tables.ipynb"


class Claim(NamedTuple):
    """A claim, where it is made, where our evidence is, and what to bear in mind.

    `statistic` is the paper's own. A claim without one cannot be tested. A caveat
    states no result of ours, so that it stays true when the scores change.
    """

    id: str
    text: str
    plain: str  # the same, for someone who has not read the paper
    source: str
    evidence: str
    caveat: str
    statistic: Statistic | None = None


CLAIMS = [
    Claim(
        "F1",
        "Events beat tf*idf under static greedy",
        "Events beat words when the selector ignores repetition",
        "Filatova, Table 2",
        f"{FILATOVA}#Events-against-words",
        "The paper gives no formula for tf*idf. Our main reading counts tf per "
        "document. We chose it for its fit to Tables 2, 3 and 8.",
        shares,
    ),
    Claim(
        "F2",
        "Events beat tf*idf under adaptive greedy",
        "Events beat words when it avoids repetition",
        "Filatova, Table 3",
        f"{FILATOVA}#Events-against-words",
        "Events are counted over the whole cluster. Only tf per cluster counts "
        "words that way.",
        shares,
    ),
    Claim(
        "F3",
        "Events beat tf*idf under modified greedy",
        "Events beat words when it also covers the heaviest one first",
        "Filatova, Table 8",
        f"{FILATOVA}#Events-against-words",
        "The paper's source of idf is lost, so ours comes from Reuters. Modified "
        "greedy follows the single heaviest word, which idf helps to choose.",
        shares,
    ),
    Claim(
        "F4",
        "On events, adaptive greedy beats static",
        "Avoiding repetition helps events",
        "Filatova, Table 4",
        f"{FILATOVA}#Avoiding-redundancy",
        "The two often write the same summary: "
        "about two thirds of the paper's comparisons are ties.",
        shares,
    ),
    Claim(
        "F5",
        "On tf*idf it is the reverse: static greedy beats adaptive",
        "Avoiding repetition harms words",
        "Filatova, Table 5 and §6.2",
        f"{FILATOVA}#Avoiding-redundancy",
        "The paper's own lead is small, and is nil at 50 and at 400 words.",
        shares,
    ),
    Claim(
        "F6",
        "On events, modified greedy beats static",
        "Covering the heaviest event first beats ignoring repetition",
        "Filatova, Table 6",
        f"{FILATOVA}#Modified-greedy",
        "The paper does not say what to do when several concepts are heaviest. "
        "We let all their sentences compete.",
        shares,
    ),
    Claim(
        "F7",
        "On tf*idf, modified greedy beats static",
        "Covering the heaviest word first beats ignoring repetition",
        "Filatova, Table 7",
        f"{FILATOVA}#Modified-greedy",
        "Our tf*idf is a guess at the paper's, and was not fitted to this table.",
        shares,
    ),
    Claim(
        "F8",
        "Modified greedy is slightly better than adaptive",
        "Covering the heaviest first beats only avoiding repetition",
        "Filatova, §6.3",
        f"{FILATOVA}#Modified-greedy",
        "The paper names no kind of concept. We average over both kinds.",
        mean_gap,
    ),
    Claim(
        "F9",
        "Events gain more over tf*idf when adaptive greedy avoids redundancy",
        "Events gain more over words when repetition is avoided",
        "Filatova, §6.2 and §7",
        f"{FILATOVA}#Where-events-gain-most",
        "This is Table 3 (adaptive) against Table 2 (static). The gain also grows if "
        "tf*idf gets worse, and the paper's own wins do not rise in Table 8.",
        rise,
    ),
    Claim(
        "F10",
        "Events gain more over tf*idf in longer summaries",
        "Events gain more over words in longer summaries",
        "Filatova, §7",
        f"{FILATOVA}#Where-events-gain-most",
        "This is 400 words against 50, over Tables 2, 3 and 8; the paper's rise is "
        "mostly ties that vanish. Only two of the wider corpora have several lengths: "
        "each sets its longest against 50 words. The facts are those of the 100-word "
        "references at every length.",
        rise,
    ),
    Claim(
        "F11",
        "Events work best where a cluster is about one well-defined event",
        "Events gain most on stories about a single event",
        "Filatova, §6.1 and §6.4",
        f"{FILATOVA}#Where-events-gain-most",
        "The measure is ours: the gain of events in the half of a year's clusters "
        "whose articles share most names, minus the gain in the other half. Articles "
        "on one person's career share names too.",
        mean_gap,
    ),
    Claim(
        "F12",
        "Events beat the median DUC 2003 system in 14 of 30 clusters",
        "Events beat 2003's median system in 14 of 30 stories",
        "Filatova, §6.4",
        f"{FILATOVA}#Against-other-systems",
        "We lack the summaries of those 15 systems.",
    ),
    Claim(
        "X1",
        "The graph beats Centroid",
        "The graph beats Centroid, its word baseline",
        "Xu, Figure 6 and §4",
        f"{XU}#The-graph-against-Centroid",
        "The paper mentions only Centroid's idf weights, so our main reading has "
        "word weights alone. The full method also uses a sentence's position and its "
        "likeness to the first sentence.",
        count,
    ),
    Claim(
        "X2",
        "Frequent nouns help",
        "Counting frequent nouns as names helps",
        "Xu, Figure 6 and §4",
        f"{XU}#Frequent-nouns",
        "The paper gives no threshold. We take nouns that occur over ten times, as "
        "Li et al. 2006 do. Besides the wins, it reports a mean gain of 5%.",
        count,
    ),
    Claim(
        "X3",
        "Split weights help, slightly but under every link set",
        "Nearby verbs should share one link, in every kind of graph",
        "Xu, Table 1 and §4",
        f"{XU}#Split-weights",
        "Split weights share a link among the verbs between two names. Table 1 has one "
        "link set (choice of which nodes to link), and its ROUGE-W falls on DUC 2001. "
        "The wider test shares DUC 2004 with it. Its gap is the mean of four link "
        "sets, but the claim holds only if it holds under each.",
        mean_gap,
    ),
    Claim(
        "X4",
        "Element nodes beat event nodes",
        "Ranking single names and verbs beats ranking events",
        "Xu, Table 2",
        f"{XU}#Three-kinds-of-node",
        "This is about scores alone. The paper values larger nodes for browsing.",
        mean_gap,
    ),
    Claim(
        "X5",
        "Element nodes beat sentence nodes",
        "Ranking single names and verbs beats ranking sentences",
        "Xu, Table 2",
        f"{XU}#Three-kinds-of-node",
        "Table 2 names no weights. We take co-occurrence, since its first column is "
        "that of Table 1.",
        mean_gap,
    ),
    Claim(
        "X6",
        "The method is competitive with the systems of its day",
        "The graph matches the systems of its day",
        "Xu, §5",
        f"{XU}#Claims-without-a-figure",
        "The paper names no such system but Centroid (X1), and no margin. The "
        "evidence gives context.",
    ),
    Claim(
        "X7",
        "The method shows promise in Chinese",
        "The graph shows promise in Chinese",
        "Xu, §5",
        f"{XU}#Claims-without-a-figure",
        "The paper shows a piece of one graph, and no score.",
    ),
]
