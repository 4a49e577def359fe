// A page opened from disk may not fetch another, so its search results have no excerpts.
if (location.protocol === "file:") DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false;

const SENTENCE = 60; // characters, from which a cell reads as prose
const PHRASE = 30; // characters, from which a cell needs a wide column

// On a phone, the style sheet shows each row of a table of prose as a card.
function labelCells(table) {
  const cells = [...table.querySelectorAll("tbody td")];
  for (const cell of cells) {
    cell.classList.toggle("words", /\p{L}{3}/u.test(cell.textContent)); // figures and dates never wrap
    cell.classList.toggle("long", cell.textContent.length > PHRASE);
  }
  if (!table.tHead || !cells.some(cell => cell.textContent.length > SENTENCE)) return;
  table.classList.add("cards");
  for (const cell of cells) {
    cell.dataset.label = table.tHead.rows[0].cells[cell.cellIndex]?.textContent ?? "";
  }
}

// Whatever is wider than the page says so, for phones hide their scroll bars.
function hintAtScrolling(box) {
  const hint = document.createElement("p");
  hint.className = "scroll-hint";
  hint.textContent = "Scroll sideways for the rest →";
  box.before(hint);
  const observer = new ResizeObserver(() => {
    hint.hidden = box.scrollWidth <= box.clientWidth + 1;
    box.classList.toggle("scrolls", !hint.hidden);
    if (!hint.hidden) box.tabIndex = 0;
  });
  [box, ...box.children].forEach(part => observer.observe(part));
}

document.addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll("article table").forEach(labelCells);
  const boxes = ".scroller, .pst-scrollable-table-container, .text_html:not(:has(.scroller))";
  document.querySelectorAll(boxes).forEach(hintAtScrolling);
});
