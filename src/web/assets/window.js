const MILLISECONDS_BETWEEN_LOOKS = 300;

// The screen of a task follows its progress, and gives way to its ending.
async function followProgress(screen) {
  let progress;
  try {
    progress = await (await fetch(screen.dataset.progress)).json();
  } catch {
    screen.querySelector(".error").hidden = false;
    return;
  }
  if (progress.is_over) {
    location.reload();
    return;
  }
  screen.querySelector(".waiting").hidden = !progress.is_waiting;
  const bar = screen.querySelector("progress");
  const isCounted = progress.steps > 0;
  if (isCounted) Object.assign(bar, { max: progress.steps, value: progress.done });
  else bar.removeAttribute("value");
  screen.querySelector("output").textContent = isCounted ? `${Math.floor(100 * bar.position)}%` : "";
  setTimeout(followProgress, MILLISECONDS_BETWEEN_LOOKS, screen);
}
document.querySelectorAll("[data-progress]").forEach(followProgress);

// A label.drop takes a dropped file for its input.
for (const zone of document.querySelectorAll(".drop")) {
  const input = zone.querySelector("input");
  zone.addEventListener("dragover", () => zone.classList.add("over"));
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("over");
    if (event.dataTransfer.files.length === 0) return;
    const first = new DataTransfer();
    first.items.add(event.dataTransfer.files[0]);
    input.files = first.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
// A file that is dropped beside its place must not replace the page.
for (const kind of ["dragover", "drop"]) {
  addEventListener(kind, (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
}

// A form is sent once, however often its button is pressed.
addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (event.target.hasAttribute("aria-busy")) event.preventDefault();
  event.target.setAttribute("aria-busy", "true");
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
  const isTyping = event.target.matches("input, textarea, select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const controls = [...document.querySelectorAll("[data-key]")];
  const control = controls.find((it) => it.dataset.key.split(" ").includes(event.key));
  if (!control) return;
  event.preventDefault();
  if (control.matches("input, textarea")) {
    control.focus();
    if (control.matches("input")) control.select();
  } else {
    control.click();
  }
});
