"""The tasks themselves. This file quotes the solutions: keep it from students."""

import re

import pytest
from nbgrader.utils import is_grade

from coursework import sources
from coursework.kit import graphs, pyramids

NAMES = sources.names()


def lost(script):
    return {
        task
        for task, result in script.results.items()
        if result.reason and not task.endswith("-written")
    }


@pytest.mark.parametrize("seed", [0, 1, 2027])
@pytest.mark.parametrize("name", NAMES)
def test_the_solutions_earn_full_marks(name, seed, answered, mark_here):
    source = sources.source(name, seed)
    script = mark_here(source, answered(name, seed))
    assert [result.auto for result in script.results.values()] == [
        None if task.question else task.out_of
        for task in sources.tasks(sources.student_version(source)).values()
    ]
    assert [cell.error for cell in script.shown if cell.error] == []
    assert (lost(script), script.notes) == (set(), [])


@pytest.mark.parametrize("name", NAMES)
def test_a_blank_notebook_earns_nothing(name, mark_here):
    source = sources.source(name, 0)
    script = mark_here(source, sources.student_version(source))
    assert {(result.auto, result.reason) for result in script.results.values()} == {
        (0, "not answered")
    }


@pytest.mark.parametrize("name", NAMES)
def test_the_points_are_as_the_headings_say(name):
    left, cells = 0, sources.source(name, 0).cells
    for cell in cells:
        if heading := re.match(r"## .*\((\d+) points\)", cell.source):
            assert left == 0
            left = int(heading[1])
        left -= cell.metadata.nbgrader.points if is_grade(cell) else 0
    assert left == 0
    assert (
        f"**Points:** {sum(cell.metadata.nbgrader.get('points', 0) for cell in cells)},"
        in cells[0].source
    )


def test_no_two_assignments_share_the_name_of_a_cell():
    cells = [cell for name in NAMES for cell in sources.source(name, 0).cells]
    assert len(set(map(sources.cell_name, cells))) == len(cells)


def test_rouge_can_be_fooled_whichever_stories_a_seed_picks():
    cell = next(c for c in sources.source("5-facts", 0).cells if c.id == "hollow")
    exec(cell.source, solution := {"pyramids": pyramids})
    practice, others = pyramids.stories(0)
    for metric in ("rouge-1", "rouge-2"):
        margins = []
        for story in practice + others:
            rouge, score = pyramids.trial(solution["hollow_summary"], [story], metric)
            margins.append(rouge - pyramids.rouge(story, story.lead, metric))
            assert score == 0
        assert sum(sorted(margins)[: len(others)]) > 0


def test_the_kits_ceiling_is_no_answer(attempt):
    borrowed = """
def ceiling(facts, costs, budget):
    story = pyramids.Story("", ["a " * cost for cost in costs], costs, facts, [], [])
    every = range(len(costs))
    return stated_weight(facts, every) / pyramids.score(story, every)"""
    script = attempt(5, "ceiling", lambda model: model + borrowed)
    assert lost(script) == {"ceiling-check", "ceiling-small", "ceiling-stories"}


def test_each_term_has_its_own_graph():
    assert len({str(graphs.puzzle(seed)) for seed in range(20)}) == 20


@pytest.fixture
def attempt(answered, mark_here):
    """Mark one task alone, with its model answer rewritten."""

    def mark(number, task, rewrite):
        name, seed = NAMES[number - 1], 5
        source = sources.source(name, seed)
        model = next(cell.source for cell in source.cells if cell.id == task)
        source.cells = [
            cell
            for cell in source.cells
            if cell.metadata.tags
            or cell.id in ("puzzle", "links", task)
            or cell.id.startswith(f"{task}-")
        ]
        notebook = answered(name, seed, **{task: rewrite(model)})
        notebook.cells = [
            cell
            for cell in notebook.cells
            if cell.id in {each.id for each in source.cells}
        ]
        return mark_here(source, notebook)

    return mark


# The assignment, the task, a right phrase, a plausible wrong one, and what it fails.
SLIPS = [
    (1, "window", "j - i - 1 <=", "j - i <=", "check random"),
    (1, "window", " and sentence[i].text != sentence[j].text", "", "cases random"),
    (1, "passive", '("be", "get")', '("be",)', "folded"),
    (1, "passive", ' and second.tag != "DATE"', "", "kept"),
    (
        1,
        "passive",
        "= words[v - 1].lemma in",
        "= True or words[v - 1].lemma in",
        "check kept",
    ),
    (
        1,
        "fading",
        "pairs[a, b] += strength",
        'pairs[a, b] += strength * ("VERB" in str(sentence[i:j]))',
        "cases random",
    ),
    (1, "fading", "/ half_life", "* half_life", "random"),
    (
        1,
        "agreement",
        "(Counter(ours) & Counter(theirs)).total()",
        "len(set(ours) & set(theirs))",
        "cases",
    ),
    (1, "blame", "other.tag in NAMED", "other.tag == token.tag", "cases"),
    (
        2,
        "partial",
        "1 - np.prod(1 - chances[rows], axis=0)",
        "chances[rows].sum(0).clip(0, 1)",
        "check random",
    ),
    (2, "saturating", "counts[rows].sum", "(counts[rows] > 0).sum", "random"),
    (2, "greedy", "gain > 1e-9", "gain >= 0", "cases"),
    (2, "greedy", "costs[row] ** power", "(costs[row] if power else 1)", "random"),
    (2, "lazy", "if step == len(rows):", "if step >= 0:", "check same calls"),
    (2, "lazy", "            continue", "            break", "same"),
    (
        2,
        "modified",
        "range(99))] for n in range(k)",
        "range(99))] for n in range(2)",
        "every",
    ),
    (2, "modified", ', *(f"shared {m}" for m in range(99))', "", "check every"),
    (2, "guarded", "budget // 2", "50", "every"),
    (3, "links", " / len(report.terms)", "", "check values"),
    (3, "relevance", "math.sqrt", "float", "check values"),
    (3, "step", "strength[i] for", "strength[n] for", "check values"),
    (
        3,
        "directed",
        "[e.name for e in run]",
        "[e.name for e in run][: 1 if _ == 'entity' else 99]",
        "cases random",
    ),
    (3, "personalised", "else jump", "else np.ones(len(row)) / len(row)", "random"),
    (3, "personalised", "> 1e-12", "> 1e-2", "check random"),
    (3, "hits", "range(rounds)", "range(min(rounds, 1))", "random"),
    (
        4,
        "jackknife",
        "(ours & theirs).total()",
        "sum(theirs[g] for g in theirs if g in ours)",
        "summary writers",
    ),
    (
        4,
        "jackknife",
        "for other in rest)",
        "for other in rest if other != own)",
        "writers",
    ),
    (4, "exact", "observed - 1e-9", "observed", "random"),
    (4, "exact", "lead >= observed", "abs(lead) >= abs(observed)", "check random"),
    (
        4,
        "corrected",
        "(signs @ differences.T).max",
        "abs(signs @ differences.T).max",
        "check random",
    ),
    (
        4,
        "system",
        "words -= len(summary[-1].split())",
        "words -= 10",
        "check rules quality",
    ),
    (4, "system", "summary = []", "summary, words = [], 100", "rules"),
    (4, "system", "max(", "min(", "quality"),
    (5, "labels", "set(sorted(rows)[:-1] or rows)", "set(range(20))", "links"),
    (5, "labels", "set(sorted(rows)[:-1] or rows)", "min(rows)", "check links"),
    (5, "kappa", "first[fact] ^ second", "second[fact] - first", "check cases random"),
    (5, "kappa", "1 if by_chance == 1 else", "", "cases"),
    (
        5,
        "ceiling",
        "words + cost <= budget",
        "words + cost < budget",
        "check small stories",
    ),
    (
        5,
        "ceiling",
        "min(words + cost, fewest.get(more, budget))",
        "fewest.get(more, words + cost)",
        "small stories",
    ),
    (5, "ceiling", " or 1)", ")", "small"),
    (
        5,
        "ceiling",
        "fact.weight for fact in facts if fact.rows & set(rows)",
        "f.weight for f in facts for row in rows if row in f.rows",
        "check weights small stories",
    ),
    (5, "hollow", "max(fit, key=gain_per_word)", "fit[0]", "rouge-1 rouge-2"),
    (5, "hollow", " if n not in linked", "", "check rouge-1 rouge-2"),
    (5, "hollow", "[], 100", "[], 130", "check rouge-1 rouge-2"),
]


@pytest.mark.parametrize(
    ("number", "task", "right", "wrong", "failed"),
    SLIPS,
    ids=[slip[1] for slip in SLIPS],
)
def test_a_plausible_slip_loses_the_right_points(
    number, task, right, wrong, failed, attempt
):
    def rewrite(model):
        assert right in model
        return model.replace(right, wrong)

    script = attempt(number, task, rewrite)
    assert lost(script) == {f"{task}-{test}" for test in failed.split()}
    assert all(script.results[test].auto == 0 for test in lost(script))


BORROWED = {
    "window": """
from evsum.events.atomic import triplets
from evsum.events.elements import mark_tokens
def windowed_events(sentence, window):
    mentions = mark_tokens([sentence], "none", "merged")[0]
    return triplets([mention.element for mention in mentions])""",
    "greedy": """
from evsum.budget import Budget
from evsum.concepts.matrix import ConceptMatrix
from evsum.beyond.search import per_word
from evsum.text import Sentence
def greedy(value, costs, budget, power=1):
    rows = [Sentence("word " * cost, position=row) for row, cost in enumerate(costs)]
    matrix = ConceptMatrix.of_scores(rows, [value([r.position]) for r in rows])
    return per_word(matrix, Budget(budget)).rows""",
    "relevance": """
from scipy.sparse import csr_array
from evsum.graph.weights import entity_relevance, term_relevance
r = csr_array(graphs.table(puzzle, R))
E1, E2 = ({(nodes[i], nodes[j]): f(r)[i, j] for i, j in combinations(range(3), 2)}
          for f, nodes in [(term_relevance, puzzle.terms),
                           (entity_relevance, puzzle.entities)])""",
    "personalised": """
import networkx as nx
def personalised_rank(weights, preference, damping):
    ranks = nx.pagerank(nx.DiGraph(weights), damping, dict(enumerate(preference)),
                        max_iter=9999, tol=1e-12)
    return list(ranks.values())""",
    "jackknife": """
from evsum.evaluation.rouge import rouge
def jackknifed_rouge(summary, references, n):
    texts = [" ".join(r) for r in references]
    return rouge(" ".join(summary), texts)[f"rouge-{n}"].recall
def writers_rouge(references, n):
    return np.mean([jackknifed_rouge(r, references[:i] + references[i + 1:], n)
                    for i, r in enumerate(references)])""",
    "exact": """
from evsum.evaluation.significance import compare
def exact_p(first, second, statistic):
    return compare(first, second).p / 2""",
    "system": """
def my_system(texts, words):
    return summarize(texts, words, "centroid:position=3").text.splitlines()""",
}


@pytest.mark.parametrize(
    ("number", "task"), list(zip([1, 2, 3, 3, 4, 4, 4], BORROWED, strict=True))
)
def test_calling_a_library_earns_nothing(number, task, attempt):
    script = attempt(number, task, lambda model: BORROWED[task])
    assert lost(script) == set(script.results) - {"system-written"}
    assert not re.search(
        r"\w+Error", script.results[f"{task}-check"].reason
    )  # it ran, and was found wrong


def test_a_slip_in_the_link_weights_is_paid_for_once(answered, mark_here):
    source, notebook = sources.source("3-graphs", 0), answered("3-graphs")
    links = next(cell for cell in notebook.cells if cell.id == "links")
    links.source = links.source.replace("0.5**report.age", "1")
    assert lost(mark_here(source, notebook)) == {"links-check", "links-values"}
