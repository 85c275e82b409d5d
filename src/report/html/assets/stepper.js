"use strict";

// Each step holds only what changed since the step before, so the state is built up from the start.
function stateAt(steps, count) {
  const variables = new Map();
  let printed = "";
  for (const step of steps.slice(0, count)) {
    if (step.classList.contains("afresh")) variables.clear();
    for (const variable of step.querySelectorAll("var")) {
      variables.set(variable.textContent.split(" = ")[0], variable.textContent);
    }
    printed += step.querySelector("samp").textContent;
  }
  return { variables: [...variables.values()].join("\n"), printed };
}

function show(stepper, count) {
  const steps = [...stepper.querySelectorAll("li")];
  const state = stateAt(steps, count);
  stepper.querySelector("output").textContent = `${count} / ${steps.length}`;
  stepper.querySelector(".variables").textContent = state.variables;
  stepper.querySelector(".printed").textContent = state.printed;
  for (const line of stepper.querySelectorAll("[data-line]")) {
    line.classList.toggle("now", Number(line.dataset.line) === steps[count - 1].value);
  }
}

for (const stepper of document.querySelectorAll(".stepper")) {
  const slider = stepper.querySelector("input");
  slider.addEventListener("input", () => show(stepper, slider.valueAsNumber));
  show(stepper, slider.valueAsNumber);
  stepper.hidden = false;
}
