// Finds and makes the page's elements.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function elementOf(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

/** @param {string} id */
function element(id) {
  return elementOf(id, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 */
function make(tag, text, className = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  made.className = className;
  return made;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
function onClick(id, action) {
  element(id).addEventListener("click", () => action());
}

/**
 * Shows a sentence, or hides its place if there is none.
 * @param {string} id
 * @param {string} text
 */
function showText(id, text) {
  element(id).textContent = text;
  element(id).hidden = text === "";
}

/**
 * Closes it after a choice, on Escape, and on a click or a step outside it.
 * @param {HTMLDetailsElement} menu
 */
function actAsMenu(menu) {
  function close() {
    menu.open = false;
    menu.querySelector("summary")?.focus();
  }
  for (const choice of menu.querySelectorAll("button")) choice.addEventListener("click", close);
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  for (const kind of ["pointerdown", "focusin"]) {
    addEventListener(kind, ({ target }) => {
      if (target instanceof Node && !menu.contains(target)) menu.open = false;
    });
  }
}
