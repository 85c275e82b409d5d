// Our Rust core. It has a worker of its own, since comparing a flood of output takes a while.

/** @param {string} script */
function scriptAddress(script) {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/** The page's side of that worker. */
class CoreWorker {
  #worker = new Worker(scriptAddress(`"use strict";\n${serveCore}\nserveCore();`));
  /** @type {((answer: any) => void)[]} The answers come in the order of the requests. */
  #waiting = [];

  /** @param {ArrayBuffer} core */
  constructor(core) {
    this.#worker.addEventListener("message", (event) => this.#waiting.shift()?.(event.data));
    this.#worker.addEventListener("error", (event) => {
      for (const tell of this.#waiting.splice(0)) tell({ fault: event.message ?? "no worker" });
    });
    this.#worker.postMessage(core);
  }

  /**
   * @param {unknown} request
   * @returns {Promise<any>}
   */
  async ask(request) {
    const answer = await new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#worker.postMessage(request);
    });
    if ("fault" in answer) throw new Error(answer.fault);
    return answer;
  }
}

/** The worker's whole script. Its first message is the module, and the others are requests. */
function serveCore() {
  /** @type {WebAssembly.Module} */
  let module;
  /** @type {any} */
  let core;

  /** @param {unknown} request */
  function ask(request) {
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    // Each call may move the memory, so its buffer is asked for afterwards.
    const start = core.reserve(bytes.length) >>> 0;
    new Uint8Array(core.memory.buffer).set(bytes, start);
    const length = core.answer() >>> 0;
    const written = new Uint8Array(core.memory.buffer, core.address() >>> 0, length);
    return JSON.parse(new TextDecoder().decode(written));
  }

  self.addEventListener("message", ({ data }) => {
    if (data instanceof ArrayBuffer) {
      module = new WebAssembly.Module(data);
      return;
    }
    try {
      core ??= new WebAssembly.Instance(module).exports;
      self.postMessage(ask(data));
    } catch (fault) {
      // A panic leaves the instance unfit for use.
      core = null;
      self.postMessage({ fault: String(fault) });
    }
  });
}
