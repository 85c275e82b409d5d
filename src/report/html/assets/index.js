"use strict";
// Laying out thousands of rows is slow, so the rest waits for a search, a sort or "Show all".
let rowsShown = 200;

const find = (selector) => document.querySelector(selector);
const body = find("tbody");
const headings = [...find("thead tr").cells];
const byName = [...body.rows];
let sorted = byName;

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function showRows() {
  const wanted = plain(find("#search").value.trim());
  const rows = sorted.filter((row) => plain(row.cells[0].textContent).includes(wanted));
  body.replaceChildren(...rows.slice(0, rowsShown));
  find("#all").hidden = rows.length <= rowsShown;
  find("#nobody").hidden = rows.length > 0;
}

function showAll() {
  rowsShown = Infinity;
  showRows();
}

function sortBy(heading) {
  const column = heading.cellIndex;
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  headings.forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  // An empty mark sorts below zero.
  const keyed = byName.map((row, at) => [column ? Number(row.cells[column].dataset.value ?? -1) : at, row]);
  sorted = keyed.sort((a, b) => direction * (a[0] - b[0])).map(([, row]) => row);
  showRows();
}

function openCell(cell) {
  const mark = cell.querySelector("button");
  const [title, points] = [...headings[cell.cellIndex].firstChild.children].map((part) => part.textContent);
  const name = cell.parentNode.cells[0].textContent;
  find("#opened").textContent = `${name} · ${title} · ${mark.firstChild.textContent} ${points}`;
  find("#kept").hidden = !("kept" in mark.dataset);
  find("#kept span").textContent = mark.dataset.kept ?? "";
  const parts = mark.dataset.parts.split(" ").map((number) => find(`#part-${number}`).content.cloneNode(true));
  find("#parts").replaceChildren(...parts);
  find("dialog").showModal();
  find("dialog").scrollTop = 0;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.id === "close") find("dialog").close();
  else if (button.id === "all") {
    const next = rowsShown;
    showAll();
    body.rows[next].querySelector("a").focus();
  } else if (button.closest("thead")) sortBy(button.parentNode);
  else if (button.dataset.parts) openCell(button.parentNode);
  else if (button.dataset.cell) {
    const [row, column] = button.dataset.cell.split(" ").map(Number);
    openCell(byName[row].cells[column + 1]);
  }
});
find("#search").addEventListener("input", showRows);
addEventListener("beforeprint", showAll);
showRows();
document.body.classList.add("ready");
