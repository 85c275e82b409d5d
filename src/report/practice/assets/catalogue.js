// The exercises that the page holds.

/**
 * @typedef {object} Summary
 * @property {string} name
 * @property {Record<string, string>} titles
 * @property {boolean} canBeChecked
 */

/**
 * @typedef {object} Details
 * @property {string} fileName
 * @property {Record<string, { html: string, language: string | null }>} statements
 * @property {Record<string, string>} starterCode
 * @property {{ name: string, base64: string }[]} attachments
 * @property {object | null} task What the engine needs to check a program.
 * @property {Record<string, string>} obstacle Why there is no task.
 */

/** @param {Details} details */
function isInPython({ fileName }) {
  return fileName.endsWith(".py");
}

class Exercise {
  /**
   * @param {Summary} summary
   * @param {number} position
   */
  constructor({ name, titles, canBeChecked }, position) {
    this.name = name;
    this.titles = titles;
    this.canBeChecked = canBeChecked;
    this.position = position;
    this.folder = name.split("/").slice(0, -1).join(" / ");
  }

  /**
   * Read only when it is needed, so that a large course opens at once.
   * @returns {Details}
   */
  details() {
    return JSON.parse(element(`details-${this.position}`).textContent);
  }
}

class Catalogue {
  /** @param {Summary[]} summaries */
  constructor(summaries) {
    this.exercises = summaries.map((summary, position) => new Exercise(summary, position));
  }

  /** @param {string} name */
  find(name) {
    return this.exercises.find((exercise) => exercise.name === name);
  }

  /**
   * @param {Exercise} exercise
   * @param {number} steps
   * @returns {Exercise | undefined}
   */
  beside(exercise, steps) {
    return this.exercises[exercise.position + steps];
  }
}
