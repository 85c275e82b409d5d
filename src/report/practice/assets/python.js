// Starts the engine, and knows why it has not started.

const SLOW_LOADING_MS = 30_000;

class Python {
  /** @type {"idle" | "loading" | "slow" | "ready" | "missing" | "broken"} */
  state = "idle";
  /** @type {Promise<Engine> | null} */
  #starting = null;
  #libraries;
  onChange = () => {};

  /** @param {Libraries} libraries */
  constructor(libraries) {
    this.#libraries = libraries;
  }

  get hasFailed() {
    return this.state === "missing" || this.state === "broken";
  }

  /** The engine, once it is ready. After a failure, this tries afresh. */
  started() {
    if (!this.#starting || this.hasFailed) {
      this.#enter("loading");
      this.#starting = this.#start();
      this.#starting.catch(() => this.#fail("broken"));
    }
    return this.#starting;
  }

  /** @returns {Promise<Engine>} */
  async #start() {
    const core = await bytesOfBase64(element("core").textContent);
    const slowness = setTimeout(() => this.#enter("slow"), SLOW_LOADING_MS);
    return new Promise((resolve, reject) => {
      const engine = new Engine({
        core,
        pyodide: (name) => this.#file(name),
        onState: (state) => {
          if (state !== "loading") clearTimeout(slowness);
          if (state === "ready") resolve(engine);
          if (state === "failed") reject(new Error("Python has not started"));
          if (state === "failed") this.#fail("broken");
          else this.#enter(state);
        },
      });
    });
  }

  /** @param {string} name */
  async #file(name) {
    try {
      return await this.#libraries.pythonFile(name);
    } catch (fault) {
      this.#fail("missing");
      throw fault;
    }
  }

  /** @param {"missing" | "broken"} cause The first is the one to tell. */
  #fail(cause) {
    if (!this.hasFailed) this.#enter(cause);
  }

  /** @param {Python["state"]} state */
  #enter(state) {
    this.state = state;
    this.onChange();
  }
}
