// Checks and runs programs. Our Rust core decides and words everything; a worker runs the Python.
// src/practice/browser/wire.rs describes the messages.

/**
 * @typedef {object} Checked
 * @property {string} verdict
 * @property {number} passed
 * @property {number} total
 * @property {string} html
 * @property {unknown} result As in `judge run --format json`.
 */

/**
 * @typedef {object} Keyboard
 * @property {(text: string) => unknown} print
 * @property {(prompt: string) => Promise<string | null>} ask Null ends the input. The prompt is
 *   empty, since the program's own has been printed.
 */

/** @typedef {"loading" | "ready" | "failed"} EngineState */

/** The page's side of a worker. It does one thing at a time. */
class PythonWorker {
  /** A run that gives no sign for this much longer than it may compute is stuck inside C. */
  static #GRACE_MS = 1000;
  /** For the imports and the compiling that come before a run. */
  static #SETUP_MS = 60_000;

  #worker;
  /** @type {((news: News) => void) | null} */
  #listener = null;
  isEnded = false;

  /** @param {string} address Of its script. */
  constructor(address) {
    this.#worker = new Worker(address);
    this.#worker.addEventListener("message", (event) => this.#listener?.(event.data));
    this.#worker.addEventListener("error", (event) => this.end(event.message ?? "no worker"));
  }

  /** @param {Parts} parts */
  async install(parts) {
    await this.#exchange({ parts }, () => {});
  }

  /**
   * @param {Run} run
   * @param {Typed | null} typed
   * @param {(text: string) => unknown} print
   * @returns {Promise<Observation>}
   */
  async run(run, typed, print) {
    const giveUp = () => {
      this.#listener?.({ observation: { exceeded: "cpu" } });
      this.end("stuck");
    };
    let watchdog = setTimeout(giveUp, PythonWorker.#SETUP_MS);
    try {
      return await this.#exchange({ run, typed }, (printed) => {
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, run.limits.cpu + PythonWorker.#GRACE_MS);
        if (printed) print(printed);
      });
    } finally {
      clearTimeout(watchdog);
    }
  }

  get isBusy() {
    return this.#listener !== null;
  }

  /** @param {string} why */
  end(why) {
    this.isEnded = true;
    this.#worker.terminate();
    this.#listener?.({ fault: why });
  }

  /**
   * @param {Order} order
   * @param {(printed: string) => void} onSignOfLife
   * @returns {Promise<Observation>}
   */
  #exchange(order, onSignOfLife) {
    return new Promise((resolve, reject) => {
      this.#listener = (news) => {
        if ("printed" in news) return onSignOfLife(news.printed);
        this.#listener = null;
        if ("observation" in news) return resolve(news.observation);
        this.end(news.fault);
        reject(new Error(news.fault));
      };
      this.#worker.postMessage(order);
    });
  }
}

class Engine {
  /** @type {Promise<{ judge: CoreWorker, address: string, parts: Parts }>} */
  #loaded;
  /** @type {Promise<PythonWorker> | null} */
  #starting = null;
  /** @type {PythonWorker | null} The one that has started. */
  #worker = null;
  #current = new AbortController();

  /**
   * @param {object} options
   * @param {ArrayBuffer} options.core
   * @param {(fileName: string) => Promise<ArrayBuffer>} options.pyodide
   * @param {(state: EngineState) => void} options.onState
   */
  constructor({ core, pyodide, onState }) {
    onState("loading");
    this.#loaded = Engine.#load(core, pyodide);
    this.#python().then(
      () => onState("ready"),
      () => onState("failed"),
    );
  }

  /**
   * @param {any} task
   * @param {string} source
   * @param {string} lang
   * @param {(done: number, total: number) => void} [onProgress]
   * @returns {Promise<Checked>}
   */
  async check(task, source, lang, onProgress) {
    const signal = this.#begin();
    const request = { check: { task, source: Engine.#wellFormed(source), lang } };
    const answer = await this.#converse(request, signal, (run, done) => {
      onProgress?.(done, task.cases.length);
      return this.#execute(run, null, () => {}, signal);
    });
    return answer.checked;
  }

  /**
   * @param {unknown} task Null for an exercise that cannot be checked.
   * @param {string} source
   * @param {string} lang
   * @param {Keyboard} keyboard
   * @returns {Promise<{ html: string }>} It is empty if the program ended well.
   */
  async run(task, source, lang, keyboard) {
    const signal = this.#begin();
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const request = { try: { task, source: Engine.#wellFormed(source), lang, seed } };
    const { tried } = await this.#converse(request, signal, (run) => {
      if (run.stdin === null) return this.#executeWithKeyboard(run, keyboard, signal);
      return this.#execute(run, null, () => {}, signal);
    });
    if (tried.stderr) keyboard.print(tried.stderr);
    return { html: tried.html };
  }

  /** Ends the check or the run, whose promise is then rejected. */
  stop() {
    this.#current.abort();
    if (this.#worker?.isBusy) {
      this.#worker.end("stopped");
      // The next run meets any fault again.
      this.#python().catch(() => {});
    }
  }

  #begin() {
    this.stop();
    this.#current = new AbortController();
    return this.#current.signal;
  }

  /**
   * Makes each run that the core needs.
   * @param {unknown} request
   * @param {AbortSignal} signal
   * @param {(run: Run, done: number) => Promise<Observation>} execute
   */
  async #converse(request, signal, execute) {
    const { judge } = await this.#loaded;
    signal.throwIfAborted();
    let answer = await judge.ask(request);
    while (answer.needs) {
      signal.throwIfAborted();
      const observed = await execute(answer.needs.run, answer.needs.done);
      signal.throwIfAborted();
      answer = await judge.ask({ observed });
    }
    signal.throwIfAborted();
    return answer;
  }

  /**
   * A worker cannot wait for the page, so the program starts anew with each answer.
   * @param {Run} run
   * @param {Keyboard} keyboard
   * @param {AbortSignal} signal
   */
  async #executeWithKeyboard(run, keyboard, signal) {
    /** @type {Typed} */
    const typed = { text: "", isEnded: false };
    for (;;) {
      const observation = await this.#execute(run, typed, (text) => keyboard.print(text), signal);
      if (!observation.wantsInput) return { ...observation, typed: typed.text };
      const line = await keyboard.ask("");
      if (line === null) typed.isEnded = true;
      else typed.text += `${Engine.#wellFormed(line)}\n`;
    }
  }

  /**
   * @param {Run} run
   * @param {Typed | null} typed
   * @param {(text: string) => unknown} print
   * @param {AbortSignal} signal
   */
  async #execute(run, typed, print, signal) {
    const worker = await this.#python();
    signal.throwIfAborted();
    return worker.run(run, typed, print);
  }

  /** A worker that is ready, which is a new one if the last was ended. */
  #python() {
    if (this.#worker?.isEnded) this.#worker = this.#starting = null;
    this.#starting ??= this.#startWorker();
    return this.#starting;
  }

  async #startWorker() {
    try {
      const { address, parts } = await this.#loaded;
      const worker = new PythonWorker(address);
      await worker.install(parts);
      this.#worker = worker;
      return worker;
    } catch (fault) {
      this.#starting = null;
      throw fault;
    }
  }

  /**
   * @param {ArrayBuffer} core
   * @param {(fileName: string) => Promise<ArrayBuffer>} pyodide
   */
  static async #load(core, pyodide) {
    const judge = new CoreWorker(core);
    const [{ installation }, glue, wasm, library] = await Promise.all([
      judge.ask("install"),
      pyodide("pyodide.asm.mjs"),
      pyodide("pyodide.asm.wasm"),
      pyodide("python_stdlib.zip"),
    ]);
    const address = scriptAddress(workerScript(glue));
    return { judge, address, parts: { wasm, library, installation } };
  }

  /** @param {string} text Half of a surrogate pair is no Unicode, and Rust refuses it. */
  static #wellFormed(text) {
    return new TextDecoder().decode(new TextEncoder().encode(text));
  }
}
