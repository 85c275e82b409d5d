// The list of exercises, with how far the student is in each.

const FEWEST_TO_SEARCH = 12;

/** @param {string} text */
function searchable(text) {
  return text.normalize("NFD").replace(/\p{Mark}/gu, "").toLowerCase().trim();
}

class ExerciseList {
  #search = elementOf("search", HTMLInputElement);
  /** @type {Map<Exercise, HTMLAnchorElement>} */
  #links = new Map();
  #words;
  #work;

  /**
   * @param {Words} words
   * @param {SavedWork} work
   * @param {Catalogue} catalogue
   * @param {(exercise: Exercise) => void} choose
   */
  constructor(words, work, catalogue, choose) {
    this.#words = words;
    this.#work = work;
    this.#search.hidden = catalogue.exercises.length < FEWEST_TO_SEARCH;
    this.#search.addEventListener("input", () => this.#filter());
    /** @type {Map<string, HTMLElement>} */
    const groups = new Map();
    for (const exercise of catalogue.exercises) {
      const group = groups.get(exercise.folder) ?? this.#addGroup(exercise.folder);
      groups.set(exercise.folder, group);
      const link = make("a", "");
      link.href = addressOf(exercise);
      link.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        choose(exercise);
      });
      group.appendChild(make("li", "")).append(link);
      this.#links.set(exercise, link);
    }
  }

  /** @param {string} folder */
  #addGroup(folder) {
    const section = element("exercises").appendChild(make("section", ""));
    if (folder) section.append(make("h2", folder));
    return section.appendChild(make("ul", ""));
  }

  refresh() {
    let [done, total] = [0, 0];
    for (const [exercise, link] of this.#links) {
      const title = this.#words.pick(exercise.titles) ?? exercise.name;
      link.replaceChildren(make("span", title), this.#standing(exercise));
      if (!exercise.canBeChecked) continue;
      total += 1;
      if (this.#work.read(exercise.name, "outcome")?.isSolved) done += 1;
    }
    showText("tally", total ? this.#words.of("practice-tally", { done, total }) : "");
    Object.assign(element("solved"), { max: total || 1, value: done, hidden: total === 0 });
    this.#filter();
  }

  /** @param {Exercise} exercise */
  focus(exercise) {
    this.#links.get(exercise)?.focus();
  }

  /** @param {Exercise} exercise */
  #standing({ name, canBeChecked }) {
    const words = this.#words;
    const outcome = canBeChecked ? this.#work.read(name, "outcome") : null;
    if (outcome?.isSolved) return make("span", `✓ ${words.of("practice-solved")}`, "badge good");
    // A rule on the code can fail a program that passes every case.
    if (outcome && outcome.passed < outcome.total) {
      const gaps = { done: outcome.passed, total: outcome.total };
      return make("span", words.of("practice-passed", gaps), "badge open");
    }
    if (this.#work.read(name, "code")) {
      return make("span", words.of("practice-started"), "badge none");
    }
    return canBeChecked ? "" : make("small", words.of("practice-not-checked-here"));
  }

  #filter() {
    const wanted = searchable(this.#search.value);
    for (const [exercise, link] of this.#links) {
      const names = searchable(`${this.#words.pick(exercise.titles)} ${exercise.name}`);
      if (link.parentElement) link.parentElement.hidden = !names.includes(wanted);
    }
    for (const section of element("exercises").querySelectorAll("section")) {
      section.hidden = !section.querySelector("li:not([hidden])");
    }
    element("none-found").hidden = Boolean(element("exercises").querySelector("li:not([hidden])"));
  }
}
