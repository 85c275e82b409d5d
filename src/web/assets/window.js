const MILLISECONDS_BETWEEN_LOOKS = 300;

/**
 * The screen of a task follows its progress, and gives way to its ending.
 * @param {HTMLElement} screen
 */
async function followProgress(screen) {
  let progress;
  try {
    progress = await (await fetch(screen.dataset.progress ?? "")).json();
  } catch {
    one(".error", HTMLElement, screen).hidden = false;
    return;
  }
  if (progress.is_over) {
    location.reload();
    return;
  }
  one(".waiting", HTMLElement, screen).hidden = !progress.is_waiting;
  const bar = one("progress", HTMLProgressElement, screen);
  const isCounted = progress.steps > 0;
  if (isCounted) Object.assign(bar, { max: progress.steps, value: progress.done });
  else bar.removeAttribute("value");
  one("output", HTMLElement, screen).textContent = isCounted ? `${Math.floor(100 * bar.position)}%` : "";
  setTimeout(followProgress, MILLISECONDS_BETWEEN_LOOKS, screen);
}
every("[data-progress]", HTMLElement).forEach(followProgress);

// A label.drop takes a dropped file for its input.
for (const zone of every(".drop", HTMLElement)) {
  const input = one("input", HTMLInputElement, zone);
  zone.addEventListener("dragover", () => zone.classList.add("over"));
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("over");
    if (!event.dataTransfer?.files.length) return;
    const first = new DataTransfer();
    first.items.add(event.dataTransfer.files[0]);
    input.files = first.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
// A file that is dropped beside its place must not replace the page.
/** @param {DragEvent} event */
const keepPage = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
addEventListener("dragover", keepPage);
addEventListener("drop", keepPage);

// A form is sent once, however often its button is pressed.
addEventListener("submit", (event) => {
  const form = targetOf(event, "form", HTMLFormElement);
  if (event.defaultPrevented || form?.method !== "post") return;
  if (form.hasAttribute("aria-busy")) event.preventDefault();
  form.setAttribute("aria-busy", "true");
});
addEventListener("pageshow", () => {
  for (const form of document.forms) form.removeAttribute("aria-busy");
});

for (const link of document.querySelectorAll("[data-back]")) {
  link.addEventListener("click", (event) => {
    if (history.length < 2) return;
    event.preventDefault();
    history.back();
  });
}

// Outside a field, a key works the control that lists it in data-key.
addEventListener("keydown", (event) => {
  const isTyping = targetOf(event, "input, textarea, select", HTMLElement) !== null;
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const controls = every("[data-key]", HTMLElement);
  const control = controls.find((it) => it.dataset.key?.split(" ").includes(event.key));
  if (!control) return;
  event.preventDefault();
  if (control.matches("input, textarea")) {
    control.focus();
    if (control instanceof HTMLInputElement) control.select();
  } else {
    control.click();
  }
});
