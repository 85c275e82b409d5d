// Another choice changes who is recognised, so the files are read again.
for (const control of document.querySelectorAll("[data-reads-again]")) {
  const readAgain = () => {
    control.form.method = "get";
    control.form.submit();
  };
  control.addEventListener("change", readAgain);
  control.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !control.matches("input")) return;
    event.preventDefault();
    readAgain();
  });
}

document.querySelector("#find")?.addEventListener("input", (event) => {
  const words = event.target.value.split(/[\s,]+/).map(plain);
  const rows = [...document.querySelectorAll(".marks tbody tr")];
  for (const row of rows) {
    const name = plain(row.cells[0].textContent);
    row.hidden = !words.every((word) => name.includes(word));
  }
  document.querySelector("#nobody").hidden = rows.some((row) => !row.hidden);
});

// Whichever way the teacher leaves a mark, what they typed is saved first.
function guardMark(form) {
  const { score, comment, score_was: scoreWas, comment_was: commentWas } = form.elements;
  const typed = (field) => field.value.replaceAll("\r\n", "\n").trim();
  const isChanged = () => typed(score) !== typed(scoreWas) || typed(comment) !== typed(commentWas);
  const saveAndGoTo = (address) => {
    const button = form.querySelector(".unseen");
    button.value = address;
    form.requestSubmit(button);
  };

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!link || opensElsewhere || !isChanged() || !link.href.startsWith(document.baseURI)) return;
    event.preventDefault();
    saveAndGoTo(link.href.slice(document.baseURI.length) || ".");
  });
  addEventListener("beforeunload", (event) => {
    if (isChanged() && !form.hasAttribute("aria-busy")) event.preventDefault();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Escape") event.target.blur();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      form.querySelector("#next").click();
    }
  });
}
document.querySelectorAll("form#mark:not([data-refused])").forEach(guardMark);

for (const current of document.querySelectorAll(".students ol [aria-current]")) {
  const list = current.closest("ol");
  list.scrollTop = current.offsetTop - list.clientHeight / 3;
}
