// Another choice changes who is recognised, so the files are read again.
for (const control of every("[data-reads-again]", HTMLElement)) {
  const readAgain = () => {
    const form = control.closest("form");
    form?.setAttribute("method", "get");
    form?.submit();
  };
  control.addEventListener("change", readAgain);
  control.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !control.matches("input")) return;
    event.preventDefault();
    readAgain();
  });
}

document.querySelector("#find")?.addEventListener("input", () => {
  const words = one("#find", HTMLInputElement).value.split(/[\s,]+/).map(plain);
  const rows = every(".marks tbody tr", HTMLTableRowElement);
  for (const row of rows) {
    const name = plain(row.cells[0].textContent);
    row.hidden = !words.every((word) => name.includes(word));
  }
  one("#nobody", HTMLElement).hidden = rows.some((row) => !row.hidden);
});

/**
 * Whichever way the teacher leaves a mark, what they typed is saved first.
 * @param {HTMLFormElement} form
 */
function guardMark(form) {
  /** @param {string} name */
  const typed = (name) => String(new FormData(form).get(name)).replaceAll("\r\n", "\n").trim();
  const isChanged = () => ["score", "comment"].some((name) => typed(name) !== typed(`${name}_was`));
  /** @param {string} address */
  const saveAndGoTo = (address) => {
    const button = one(".unseen", HTMLButtonElement, form);
    button.value = address;
    form.requestSubmit(button);
  };

  addEventListener("click", (event) => {
    const link = targetOf(event, "a[href]", HTMLAnchorElement);
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!link || opensElsewhere || !isChanged() || !link.href.startsWith(document.baseURI)) return;
    event.preventDefault();
    saveAndGoTo(link.href.slice(document.baseURI.length) || ".");
  });
  addEventListener("beforeunload", (event) => {
    if (isChanged() && !form.hasAttribute("aria-busy")) event.preventDefault();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Escape") targetOf(event, "*", HTMLElement)?.blur();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      one("#next", HTMLElement, form).click();
    }
  });
}
every("form#mark:not([data-refused])", HTMLFormElement).forEach(guardMark);

for (const current of every(".students ol [aria-current]", HTMLElement)) {
  const list = current.closest("ol");
  if (list) list.scrollTop = current.offsetTop - list.clientHeight / 3;
}
