// How search results are ranked: by Sphinx's usual weights, and then in the order of the course.
var Scorer = {
  title: 15,
  partialTitle: 7,
  term: 5,
  partialTerm: 2,
  score: ([page, , , , score]) => score - Number(/^steps\/(\d+)/.exec(page)?.[1] ?? 999) / 1000,
};
