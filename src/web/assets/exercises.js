const INDENT = "    ";
const PLACE_IN_LIST = "place-in-list";

/**
 * @param {HTMLElement} gutter
 * @param {HTMLTextAreaElement} area
 * @param {number} leastRows
 */
function numberLines(gutter, area, leastRows) {
  const count = area.value.split("\n").length;
  // One more row leaves room for a scroll bar.
  area.rows = Math.max(leastRows, count + 1);
  while (gutter.children.length > count) gutter.lastChild?.remove();
  while (gutter.children.length < count) {
    const number = document.createElement("span");
    number.textContent = String(gutter.children.length + 1);
    gutter.append(number);
  }
}

/**
 * This way of typing keeps the browser's own undo.
 * @param {string} text
 */
function typeText(text) {
  document.execCommand("insertText", false, text);
}

/**
 * Tab indents, except directly after Escape, so that the keyboard can leave the editor.
 * @param {HTMLTextAreaElement} area
 */
function helpWithIndents(area) {
  let lastKey = "";
  area.addEventListener("keydown", (event) => {
    const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    const hasSelection = area.selectionStart !== area.selectionEnd;
    if (isPlain && event.key === "Tab" && lastKey !== "Escape" && !hasSelection) {
      event.preventDefault();
      typeText(INDENT);
    } else if (isPlain && event.key === "Enter" && !event.isComposing) {
      const line = area.value.slice(0, area.selectionStart).split("\n").pop() ?? "";
      event.preventDefault();
      typeText(`\n${line.replace(/[^ \t].*/s, "")}`);
    }
    lastKey = event.key;
  });
}

for (const editor of document.querySelectorAll(".editor:not(.prose)")) {
  const gutter = one("pre", HTMLElement, editor);
  const area = one("textarea", HTMLTextAreaElement, editor);
  const leastRows = area.rows;
  numberLines(gutter, area, leastRows);
  for (const line of gutter.dataset.faulty?.split(" ") ?? []) {
    gutter.children[Number(line) - 1]?.classList.add("faulty");
  }
  area.addEventListener("input", () => numberLines(gutter, area, leastRows));
  helpWithIndents(area);
}

for (const button of every("[data-go-to-line]", HTMLElement)) {
  button.addEventListener("click", () => {
    const area = one(".editor textarea", HTMLTextAreaElement);
    const lines = area.value.split("\n").slice(0, Number(button.dataset.goToLine));
    const end = lines.join("\n").length;
    area.focus({ preventScroll: true });
    area.setSelectionRange(end - lines[lines.length - 1].length, end);
    one(".editor pre", HTMLElement).children[lines.length - 1].scrollIntoView({ block: "center" });
  });
}

/** @param {HTMLFormElement} form */
function hasUnsavedWork(form) {
  const fields = [...form.querySelectorAll("input"), ...form.querySelectorAll("textarea")];
  return form.hasAttribute("data-unsaved") || fields.some(isFieldChanged);
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
function isFieldChanged(field) {
  const isBox = field instanceof HTMLInputElement && field.type === "checkbox";
  return isBox ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

/**
 * A file that was changed outside is shown afresh, unless that would take typed text away.
 * @param {HTMLFormElement} form
 */
async function lookForOutsideEdit(form) {
  const reply = await fetch(form.dataset.watch ?? "").catch(() => null);
  if (!reply?.ok || form.hasAttribute("aria-busy")) return;
  if ((await reply.json()) === one("[name=version]", HTMLInputElement, form).value) return;
  if (hasUnsavedWork(form)) one("[data-changed]", HTMLElement, form).hidden = false;
  else location.reload();
}

for (const form of every("[data-watch]", HTMLFormElement)) {
  addEventListener("focus", () => lookForOutsideEdit(form));
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork(form) && !form.hasAttribute("aria-busy")) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    every("button.primary", HTMLElement, form)[0]?.click();
  });
}

// An answer must not stand beside another input than its own.
for (const form of document.querySelectorAll("[data-draft]")) {
  one("[name=input]", HTMLElement, form).addEventListener("input", () => {
    form.querySelector("output [data-reply]")?.remove();
  });
}

// After a change far down the list of cases, the page comes back at that place.
for (const form of document.querySelectorAll("[data-keep-place]")) {
  form.addEventListener("submit", () => {
    const top = one(".case-list", HTMLElement).getBoundingClientRect().top;
    sessionStorage.setItem(PLACE_IN_LIST, String(top));
  });
}
const placeInList = sessionStorage.getItem(PLACE_IN_LIST);
const caseList = document.querySelector(".case-list");
sessionStorage.removeItem(PLACE_IN_LIST);
if (placeInList !== null && caseList) {
  document.querySelector("main > .flash")?.classList.add("floating");
  scrollBy(0, caseList.getBoundingClientRect().top - Number(placeInList));
}
