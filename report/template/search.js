// The order of search results: what explains a term comes before the code named after it.
var Scorer = {
  score([page, , anchor, , score]) {
    if (page === "glossary" && anchor) return score + 100;
    if (page.startsWith("api")) return score - 100;
    const isNotebook = /^\d/.test(page);
    return isNotebook ? score + this.partialTerm : score;
  },
  // Sphinx's own points for each kind of match.
  objNameMatch: 11,
  objPartialMatch: 6,
  objPrio: {0: 15, 1: 5, 2: -5},
  objPrioDefault: 0,
  title: 15,
  partialTitle: 7,
  term: 5,
  partialTerm: 2,
};
