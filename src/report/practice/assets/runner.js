// Run, Check and Stop, and what they show.

/**
 * One press of Run or Check.
 * @typedef {object} Attempt
 * @property {string} exercise
 * @property {Details["task"]} task
 * @property {string} source
 * @property {"run" | "check"} kind
 * @property {string} activity
 * @property {Engine} [engine] Once Python has loaded.
 */

class Runner {
  /** Nobody reads a count that changes faster, and drawing it costs as much as a case. */
  static #PROGRESS_EVERY_MS = 300;

  /** @type {{ exercise: string, task: Details["task"], fileName: string } | null} */
  #subject = null;
  /** @type {Attempt | null} */
  #attempt = null;
  #checkedSource = "";
  #terminal = new Terminal();
  #words;
  #work;
  #editor;
  #python;

  /**
   * @param {Words} words
   * @param {SavedWork} work
   * @param {Editor} editor
   * @param {Python} python
   */
  constructor(words, work, editor, python) {
    this.#words = words;
    this.#work = work;
    this.#editor = editor;
    this.#python = python;
    this.#terminal.onWaiting = () => this.showState();
    onClick("run", () => this.#start("run"));
    onClick("check", () => this.#start("check"));
    // The second half of a double click on Run or Check lands on Stop.
    element("stop").addEventListener("click", ({ detail }) => detail < 2 && this.#stop());
    addEventListener("keydown", (event) => this.#takeShortcut(event), { capture: true });
  }

  /**
   * @param {Exercise} exercise
   * @param {Details} details
   */
  open(exercise, details) {
    const { task, fileName, obstacle } = details;
    this.close();
    if (isInPython(details)) this.#subject = { exercise: exercise.name, task, fileName };
    element("actions").hidden = !this.#subject;
    element("obstacle").hidden = Boolean(task);
    element("obstacle-reason").replaceChildren(...withCodeMarked(this.#words.pick(obstacle) ?? ""));
    this.showState();
  }

  close() {
    this.#stop();
    this.#subject = null;
    element("console").hidden = true;
    element("result").hidden = true;
    element("announcement").textContent = "";
  }

  showState() {
    const isBusy = this.#attempt !== null;
    const isLoading = this.#python.state === "loading" || this.#python.state === "slow";
    let activity = this.#attempt?.activity ?? "";
    if (isLoading) activity = this.#words.of("practice-loading");
    if (this.#terminal.isWaiting) activity = this.#words.of("practice-waiting");
    showText("activity", activity);
    element("activity").classList.toggle("busy", !this.#terminal.isWaiting);
    // Stop takes the place of the button that was pressed. The other keeps its own.
    element("run").hidden = this.#attempt?.kind === "run";
    element("check").hidden = this.#attempt?.kind === "check" || !this.#subject?.task;
    element("stop").hidden = !isBusy;
    element("result").ariaBusy = String(this.#attempt?.kind === "check");
    const isOutdated = this.#editor.text !== this.#checkedSource;
    element("result").classList.toggle("outdated", isOutdated);
    element("outdated").hidden = !isOutdated;
  }

  /** @param {KeyboardEvent} event */
  #takeShortcut(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || !this.#subject) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.#start(event.shiftKey ? "run" : "check");
  }

  /** @param {Attempt["kind"]} kind */
  async #start(kind) {
    if (!this.#subject || (kind === "check" && !this.#subject.task)) return;
    this.#stop();
    const activity = this.#words.of(kind === "run" ? "practice-running" : "practice-checking");
    /** @type {Attempt} */
    const attempt = { ...this.#subject, source: this.#editor.text, kind, activity };
    const wasOnButton = document.activeElement === element(kind);
    this.#attempt = attempt;
    element("announcement").textContent = activity;
    element(kind).after(element("stop"));
    this.showState();
    if (wasOnButton) element("stop").focus();
    try {
      attempt.engine = await this.#python.started();
      if (this.#attempt !== attempt) return;
      if (kind === "run") await this.#run(attempt.engine, attempt);
      else await this.#check(attempt.engine, attempt);
    } catch (fault) {
      if (this.#attempt === attempt) this.#showFault(fault);
    }
    if (this.#attempt === attempt) this.#finish(attempt);
  }

  #stop() {
    const attempt = this.#attempt;
    if (!attempt) return;
    attempt.engine?.stop();
    const stopped = this.#words.of("practice-stopped");
    if (attempt.kind === "run") element("ending").replaceChildren(make("p", stopped, "quiet"));
    element("announcement").textContent = stopped;
    this.#finish(attempt);
  }

  /** @param {Attempt} attempt */
  #finish({ kind }) {
    const losesFocus = document.activeElement?.closest("#stop, #question");
    this.#attempt = null;
    this.#terminal.endQuestions();
    this.showState();
    if (losesFocus) element(kind).focus({ preventScroll: true });
  }

  /**
   * @param {Engine} engine
   * @param {Attempt} attempt
   */
  async #run(engine, attempt) {
    const isCurrent = () => this.#attempt === attempt;
    this.#terminal.clear();
    this.#reveal("console");
    const { html } = await engine.run(attempt.task, attempt.source, this.#words.lang, {
      print: (text) => isCurrent() && this.#terminal.print(text),
      ask: async (prompt) => (isCurrent() ? this.#terminal.ask(prompt) : null),
    });
    if (!isCurrent()) return;
    const ending = element("ending");
    const id = this.#terminal.isEmpty ? "practice-finished-silently" : "practice-finished";
    if (html) showReport(ending, html);
    else ending.replaceChildren(make("p", this.#words.of(id), "quiet"));
    element("announcement").textContent = ending.querySelector("h3, p")?.textContent ?? "";
    this.#reveal("console");
    ending.querySelector("h3, p")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Engine} engine
   * @param {Attempt} attempt
   */
  async #check(engine, attempt) {
    const { exercise, task, source } = attempt;
    let lastShown = performance.now();
    const checked = await engine.check(task, source, this.#words.lang, (done, total) => {
      if (performance.now() - lastShown < Runner.#PROGRESS_EVERY_MS) return;
      lastShown = performance.now();
      attempt.activity = this.#words.of("practice-checking-case", { done, total });
      this.showState();
    });
    if (this.#attempt !== attempt) return;
    const { verdict, passed, total, html } = checked;
    const isSolved = verdict === "accepted";
    if (verdict !== "judge_error") {
      this.#work.write(exercise, "outcome", { passed, total, isSolved });
    }
    this.#checkedSource = source;
    showReport(element("report"), html);
    element("well-done").hidden = !isSolved;
    const name = this.#subject?.fileName ?? "";
    element("hand-in").textContent = this.#words.of("practice-hand-in", { name });
    element("announcement").textContent = element("report").querySelector("p")?.textContent ?? "";
    this.showState();
    this.#reveal("result");
  }

  /** @param {unknown} fault */
  #showFault(fault) {
    element("announcement").textContent = "";
    if (this.#python.hasFailed) {
      element("unreachable").scrollIntoView({ block: "nearest" });
      return;
    }
    this.#terminal.clear();
    const notice = make("p", this.#words.of("practice-broke"), "notice");
    element("ending").replaceChildren(notice, make("p", String(fault), "quiet"));
    this.#reveal("console");
  }

  /**
   * Shows one of the two panels, and scrolls no further than is needed to read its start.
   * @param {"console" | "result"} id
   */
  #reveal(id) {
    element("console").hidden = id !== "console";
    element("result").hidden = id !== "result";
    element(id).querySelector("h2")?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {HTMLElement} place
 * @param {string} html The judge's own markup, in which the program's text is escaped.
 */
function showReport(place, html) {
  place.innerHTML = html;
  startSteppers(place);
}
