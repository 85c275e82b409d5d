const INDENT = "    ";
const PLACE_IN_LIST = "place-in-list";

function numberLines(gutter, area, leastRows) {
  const count = area.value.split("\n").length;
  // One more row leaves room for a scroll bar.
  area.rows = Math.max(leastRows, count + 1);
  while (gutter.children.length > count) gutter.lastChild.remove();
  while (gutter.children.length < count) {
    const number = document.createElement("span");
    number.textContent = gutter.children.length + 1;
    gutter.append(number);
  }
}

// This way of typing keeps the browser's own undo.
function typeText(text) {
  document.execCommand("insertText", false, text);
}

// Tab indents, except directly after Escape, so that the keyboard can leave the editor.
function helpWithIndents(area) {
  let lastKey;
  area.addEventListener("keydown", (event) => {
    const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    const hasSelection = area.selectionStart !== area.selectionEnd;
    if (isPlain && event.key === "Tab" && lastKey !== "Escape" && !hasSelection) {
      event.preventDefault();
      typeText(INDENT);
    } else if (isPlain && event.key === "Enter" && !event.isComposing) {
      const line = area.value.slice(0, area.selectionStart).split("\n").pop();
      event.preventDefault();
      typeText(`\n${line.match(/^[ \t]*/)[0]}`);
    }
    lastKey = event.key;
  });
}

for (const editor of document.querySelectorAll(".editor:not(.prose)")) {
  const [gutter, area] = [editor.querySelector("pre"), editor.querySelector("textarea")];
  const leastRows = area.rows;
  numberLines(gutter, area, leastRows);
  for (const line of gutter.dataset.faulty?.split(" ") ?? []) {
    gutter.children[line - 1]?.classList.add("faulty");
  }
  area.addEventListener("input", () => numberLines(gutter, area, leastRows));
  helpWithIndents(area);
}

for (const button of document.querySelectorAll("[data-go-to-line]")) {
  button.addEventListener("click", () => {
    const area = document.querySelector(".editor textarea");
    const lines = area.value.split("\n").slice(0, Number(button.dataset.goToLine));
    const end = lines.join("\n").length;
    area.focus({ preventScroll: true });
    area.setSelectionRange(end - lines.at(-1).length, end);
    document.querySelector(".editor pre").children[lines.length - 1].scrollIntoView({ block: "center" });
  });
}

function hasUnsavedWork(form) {
  const isChanged = (field) =>
    field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
  return form.hasAttribute("data-unsaved") || [...form.querySelectorAll("input, textarea")].some(isChanged);
}

// A file that was changed outside is shown afresh, unless that would take typed text away.
async function lookForOutsideEdit(form) {
  const reply = await fetch(form.dataset.watch).catch(() => null);
  if (!reply?.ok || form.hasAttribute("aria-busy")) return;
  if ((await reply.json()) === form.elements.version.value) return;
  if (hasUnsavedWork(form)) form.querySelector("[data-changed]").hidden = false;
  else location.reload();
}

for (const form of document.querySelectorAll("[data-watch]")) {
  addEventListener("focus", () => lookForOutsideEdit(form));
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork(form) && !form.hasAttribute("aria-busy")) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.querySelector("button.primary")?.click();
  });
}

// An answer must not stand beside another input than its own.
for (const form of document.querySelectorAll("[data-draft]")) {
  form.elements.input.addEventListener("input", () => {
    form.querySelector("output [data-reply]")?.remove();
  });
}

// After a change far down the list of cases, the page comes back at that place.
for (const form of document.querySelectorAll("[data-keep-place]")) {
  form.addEventListener("submit", () => {
    const top = document.querySelector(".case-list").getBoundingClientRect().top;
    sessionStorage.setItem(PLACE_IN_LIST, top);
  });
}
const placeInList = sessionStorage.getItem(PLACE_IN_LIST);
const caseList = document.querySelector(".case-list");
sessionStorage.removeItem(PLACE_IN_LIST);
if (placeInList !== null && caseList) {
  document.querySelector("main > .flash")?.classList.add("floating");
  scrollBy(0, caseList.getBoundingClientRect().top - Number(placeInList));
}
