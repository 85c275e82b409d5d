// Finds a page's elements, with their types.
// oxlint-disable no-unused-vars -- The scripts that follow this one use it.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
function one(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
function every(selector, kind, within = document) {
  /** @type {T[]} */
  const all = [];
  for (const found of within.querySelectorAll(selector)) {
    if (!(found instanceof kind)) throw new Error(`${selector} is of another kind`);
    all.push(found);
  }
  return all;
}

/**
 * The element of the event, or the nearest around it, that fits the selector.
 * @template {Element} T
 * @param {Event} event
 * @param {string} selector
 * @param {new () => T} kind
 */
function targetOf({ target }, selector, kind) {
  const found = target instanceof Element ? target.closest(selector) : null;
  return found instanceof kind ? found : null;
}

