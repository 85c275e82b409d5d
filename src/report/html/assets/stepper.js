"use strict";

/**
 * Each step holds only what changed since the step before, so the state is built up from the start.
 * @param {HTMLLIElement[]} steps
 * @param {number} count
 */
function stateAt(steps, count) {
  const variables = new Map();
  let printed = "";
  for (const step of steps.slice(0, count)) {
    if (step.classList.contains("afresh")) variables.clear();
    for (const variable of step.querySelectorAll("var")) {
      variables.set(variable.textContent.split(" = ")[0], variable.textContent);
    }
    printed += step.querySelector("samp")?.textContent ?? "";
  }
  return { variables: [...variables.values()].join("\n"), printed };
}

/**
 * @param {Element} stepper
 * @param {number} count
 */
function showStep(stepper, count) {
  const steps = [...stepper.querySelectorAll("li")];
  const state = stateAt(steps, count);
  stepper.querySelector("output")?.replaceChildren(`${count} / ${steps.length}`);
  stepper.querySelector(".variables")?.replaceChildren(state.variables);
  stepper.querySelector(".printed")?.replaceChildren(state.printed);
  for (const line of stepper.querySelectorAll("[data-line]")) {
    line.classList.toggle("now", Number(line.getAttribute("data-line")) === steps[count - 1].value);
  }
}

/** @param {ParentNode} place */
function startSteppers(place) {
  for (const stepper of place.querySelectorAll(".stepper")) {
    const slider = stepper.querySelector("input");
    if (!slider) continue;
    slider.addEventListener("input", () => showStep(stepper, slider.valueAsNumber));
    showStep(stepper, slider.valueAsNumber);
    stepper.removeAttribute("hidden");
  }
}

startSteppers(document);
