/** @typedef {{ row: number, column: number }} Place */

// Laying out thousands of rows is slow, so the rest waits for a search, a sort or "Show all".
const FIRST_ROWS = 200;

const grid = one(".grid", HTMLElement);
const body = one(".grid tbody", HTMLTableSectionElement);
const search = one("#search", HTMLInputElement);
const dialog = one("dialog", HTMLDialogElement);
const headings = [...one(".grid thead tr", HTMLTableRowElement).cells];
const groups = every("main details", HTMLDetailsElement);
const byName = [...body.rows];

let order = { column: 0, direction: 1 };
let showsAll = false;
/** @type {Place | null} Of the mark in the dialog. */
let opened = null;
let isGoingBack = false;

const plainNames = byName.map((row) => plain(row.cells[0].textContent));

/** @param {number} row */
function sortKey(row) {
  if (order.column === 0) return row;
  // An empty mark sorts below zero.
  return Number(byName[row].cells[order.column].dataset.value ?? -1);
}

function showRows() {
  const words = search.value.split(/[\s,]+/).map(plain);
  const found = [];
  for (const [row, name] of plainNames.entries()) {
    if (words.every((word) => name.includes(word))) found.push({ row, key: sortKey(row) });
  }
  found.sort((a, b) => order.direction * (a.key - b.key));
  const shown = showsAll ? found : found.slice(0, FIRST_ROWS);
  body.replaceChildren(...shown.map(({ row }) => byName[row]));
  one("#all", HTMLElement).hidden = shown.length === found.length;
  one("#nobody", HTMLElement).hidden = found.length > 0;
  for (const heading of headings) heading.removeAttribute("aria-sort");
  headings[order.column].setAttribute("aria-sort", order.direction > 0 ? "ascending" : "descending");
}

function showAll() {
  showsAll = true;
  showRows();
}

/** @param {number} column */
function sortBy(column) {
  order = { column, direction: column === order.column ? -order.direction : 1 };
  showRows();
  grid.scrollTop = 0;
}

/** @param {Place} place */
function openMark({ row, column }) {
  const mark = byName[row]?.cells[column]?.querySelector("button");
  if (!mark) return;
  const heading = one("button", HTMLElement, headings[column]);
  const [title, points] = [...heading.children].map((part) => part.textContent);
  const name = byName[row].cells[0].textContent;
  one("#opened", HTMLElement).textContent = `${name} · ${title} · ${mark.firstChild?.textContent} ${points}`;
  const numbers = mark.dataset.parts?.split(" ") ?? [];
  const parts = numbers.map((number) => one(`#part-${number}`, HTMLTemplateElement));
  one("#parts", HTMLElement).replaceChildren(...parts.map((part) => part.content.cloneNode(true)));
  opened = { row, column };
  dialog.showModal();
  dialog.scrollTop = 0;
}

function currentView() {
  return {
    wanted: search.value,
    order,
    showsAll,
    openGroups: groups.map((group) => group.open),
    scroll: { top: grid.scrollTop, left: grid.scrollLeft },
    opened: dialog.open ? opened : null,
  };
}

// The view is kept in the browser's history, where an open mark is a step of its own.
function remember() {
  if (isGoingBack) return;
  const view = currentView();
  const wasOpen = Boolean(history.state?.opened);
  if (dialog.open === wasOpen) history.replaceState(view, "");
  else if (dialog.open) history.pushState(view, "");
  else {
    isGoingBack = true;
    history.back();
  }
}

/**
 * The report may have been made anew since, with fewer columns.
 * @param {ReturnType<typeof currentView>} view
 */
function restore(view) {
  search.value = view.wanted;
  showsAll = view.showsAll;
  if (view.order.column < headings.length) order = view.order;
  for (const [at, group] of groups.entries()) group.open = view.openGroups[at];
  showRows();
  grid.scrollTo(view.scroll);
  if (view.opened) openMark(view.opened);
}

function followHistory() {
  if (isGoingBack) {
    isGoingBack = false;
    remember();
  } else if (history.state?.opened) openMark(history.state.opened);
  else dialog.close();
}

/** @param {HTMLButtonElement} button */
function press(button) {
  const column = headings.findIndex((heading) => heading === button.parentNode);
  const cell = button.closest("td");
  if (button.id === "close") dialog.close();
  else if (button.id === "all") {
    showAll();
    one("a", HTMLElement, body.rows[FIRST_ROWS]).focus();
  } else if (column >= 0) sortBy(column);
  else if (button.dataset.parts && cell) {
    openMark({ row: byName.findIndex((row) => row === cell.parentNode), column: cell.cellIndex });
  } else if (button.dataset.cell) {
    const [row, exercise] = button.dataset.cell.split(" ").map(Number);
    openMark({ row, column: exercise + 1 });
  }
}

/** @param {MouseEvent} event */
function isOnBackdrop({ target, clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

// Selecting code may end on the backdrop, and should not close the mark.
let wasPressedOnBackdrop = false;
dialog.addEventListener("pointerdown", (event) => {
  wasPressedOnBackdrop = isOnBackdrop(event);
});
dialog.addEventListener("click", (event) => {
  if (wasPressedOnBackdrop && isOnBackdrop(event)) dialog.close();
});
dialog.addEventListener("close", remember);
document.addEventListener("click", (event) => {
  remember();
  const button = targetOf(event, "button", HTMLButtonElement);
  if (!button) return;
  press(button);
  remember();
});
search.addEventListener("input", () => {
  showRows();
  remember();
});
addEventListener("popstate", followHistory);
addEventListener("beforeprint", () => {
  if (!dialog.open) showAll();
});

document.body.classList.add("ready");
if (history.state) restore(history.state);
else showRows();
