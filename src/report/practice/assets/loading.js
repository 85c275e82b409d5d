// Loads the editor and then Python, and tells the student what could not be loaded.

/** Python waits this long at most, so that a slow connection brings the editor first. */
const EDITOR_HEAD_START_MS = 3000;

class Loading {
  #editorHasFailed = false;
  #isLoadingEditor = false;
  #needsPython = false;
  #words;
  #libraries;
  #editor;
  #python;

  /**
   * @param {Words} words
   * @param {Libraries} libraries
   * @param {Editor} editor
   * @param {Python} python
   */
  constructor(words, libraries, editor, python) {
    this.#words = words;
    this.#libraries = libraries;
    this.#editor = editor;
    this.#python = python;
  }

  /** @param {Catalogue} catalogue */
  async start(catalogue) {
    const headStart = new Promise((resolve) => setTimeout(resolve, EDITOR_HEAD_START_MS));
    await Promise.race([this.#loadEditor(), headStart]);
    const hasChecks = catalogue.exercises.some((exercise) => exercise.canBeChecked);
    if (hasChecks || this.#needsPython) this.#python.started();
  }

  async #loadEditor() {
    if (!this.#editor.isPlain || this.#isLoadingEditor) return;
    this.#isLoadingEditor = true;
    this.#editorHasFailed = false;
    this.showState();
    try {
      this.#editor.upgrade(await loadCodeMirror(this.#libraries));
    } catch {
      this.#editorHasFailed = true;
    }
    this.#isLoadingEditor = false;
    this.showState();
  }

  /** @param {Details} details */
  open(details) {
    this.#needsPython = isInPython(details);
    this.showState();
  }

  showState() {
    const trouble = this.#trouble();
    element("unreachable").hidden = trouble === null;
    element("unreachable-text").textContent = trouble ? this.#words.of(trouble) : "";
    element("retry").hidden = trouble === "practice-loading-slowly";
    element("work").classList.toggle("plain-box", this.#editor.isPlain);
  }

  #trouble() {
    const state = this.#needsPython ? this.#python.state : "ready";
    if (state === "missing") {
      return this.#libraries.areBesideThePage ? "practice-incomplete" : "practice-unreachable";
    }
    if (state === "broken") return "practice-cannot-start";
    if (state === "slow") return "practice-loading-slowly";
    return this.#editorHasFailed ? "practice-no-editor" : null;
  }
}
