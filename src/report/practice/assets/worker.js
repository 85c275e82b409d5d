// The worker that runs Python. Its script is made of the text of these classes, so they can use
// each other, and nothing else of the page.
//
// It takes Pyodide's build of CPython without Pyodide's bridge to JavaScript, so a program finds an
// ordinary Python. That rests on the inside of one version, which is why the version is pinned.

/** @typedef {{ path: string, bytes: string }} PackedFile The bytes are base64, here and below. */

/**
 * @typedef {object} Parts
 * @property {ArrayBuffer} wasm
 * @property {ArrayBuffer} library
 * @property {{ environment: object, folder: string, files: PackedFile[], command: string }} installation
 */

/**
 * @typedef {object} Limits In milliseconds and bytes.
 * @property {number} cpu
 * @property {number | null} wall
 * @property {number} memory
 * @property {number} stdout
 * @property {number} stderr
 * @property {number} stderrKeptAtEachEnd
 * @property {number} scratchBytes
 * @property {number} scratchFiles
 */

/**
 * @typedef {object} Run
 * @property {PackedFile} program
 * @property {string} setup
 * @property {string} command
 * @property {PackedFile[]} data
 * @property {string | null} stdin
 * @property {string[]} outputFiles
 * @property {Limits} limits
 */

/**
 * @typedef {object} Observation
 * @property {{ exit: number } | { signal: number }} [ending]
 * @property {"cpu" | "wall" | "memory" | "output" | "scratch"} [exceeded]
 * @property {boolean} [isTooDeep]
 * @property {boolean} [wantsInput]
 * @property {string} [stdout]
 * @property {string} [stderr]
 * @property {(string | null)[]} [files]
 * @property {number} [cpu]
 * @property {number} [memory]
 */

/** @typedef {{ text: string, isEnded: boolean }} Typed What the student has answered so far. */
/** @typedef {{ parts: Parts } | { run: Run, typed: Typed | null }} Order */
/** @typedef {{ printed: string } | { observation: Observation } | { fault: string }} News */

/**
 * A page on file:// can start only a classic worker, so Pyodide's module becomes a plain script.
 * @param {ArrayBuffer} glue
 */
function workerScript(glue) {
  const script = new TextDecoder()
    .decode(glue)
    .replaceAll("import.meta.url", "self.location.href")
    .replace("export default _createPyodideModule;", "");
  const ours = [Base64, Halt, Disk, Capture, Execution, Interpreter, serveOrders];
  return `"use strict";\n${script}\n${ours.join("\n")}\nserveOrders(_createPyodideModule);`;
}

/** @param {(settings: object) => Promise<any>} createModule */
function serveOrders(createModule) {
  /** @param {News} news */
  const tell = (news) => self.postMessage(news);
  const interpreter = new Interpreter((printed) => tell({ printed }));
  self.addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data: order }) => {
    try {
      if ("parts" in order) await interpreter.install(createModule, order.parts);
      tell({ observation: "run" in order ? interpreter.run(order.run, order.typed) : {} });
    } catch (fault) {
      tell({ fault: String(fault) });
    }
  });
}

class Base64 {
  static #AT_ONCE = 8192;

  /** @param {Uint8Array & { toBase64?: () => string }} bytes */
  static encode(bytes) {
    if (bytes.toBase64) return bytes.toBase64();
    let letters = "";
    for (let start = 0; start < bytes.length; start += Base64.#AT_ONCE) {
      const part = bytes.subarray(start, start + Base64.#AT_ONCE);
      letters += Reflect.apply(String.fromCharCode, null, part);
    }
    return btoa(letters);
  }

  /** @param {string} text */
  static decode(text) {
    const letters = atob(text);
    const bytes = new Uint8Array(letters.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
    return bytes;
  }
}

/** Thrown through Python, which cannot catch it. The next snapshot mends what that breaks. */
class Halt {
  /** @param {Observation} why */
  constructor(why) {
    this.why = why;
  }
}

/** Python's files. They are JavaScript objects, which no snapshot holds. */
class Disk {
  #fs;
  #folder;
  /** @type {Map<string, Uint8Array>} What every run finds. */
  #installed = new Map();
  /** @type {Set<string>} Asking Emscripten for a folder that exists costs an exception. */
  #folders = new Set();
  #laidOut = { bytes: 0, files: 0 };

  /**
   * @param {any} fs Emscripten's file system.
   * @param {Parts} parts
   */
  constructor(fs, { library, installation }) {
    this.#fs = fs;
    this.#folder = installation.folder;
    this.#installed.set("/lib/python314.zip", new Uint8Array(library));
    for (const file of installation.files) this.#installed.set(file.path, Base64.decode(file.bytes));
  }

  /**
   * Replaces the whole file system, with its open files.
   * @param {PackedFile[]} files
   * @param {Execution} execution It is behind the three standard streams.
   */
  renew(files, execution) {
    const fs = this.#fs;
    Object.assign(fs, { root: null, streams: [], currentPath: "/", ignorePermissions: true });
    fs.staticInit();
    this.#openStream("stdin", "r", { read: Disk.#transfer((bytes) => execution.read(bytes)) });
    this.#openStream("stdout", "w", { write: Disk.#transfer((bytes) => execution.print(bytes)) });
    this.#openStream("stderr", "w", { write: Disk.#transfer((bytes) => execution.warn(bytes)) });
    this.#folders.clear();
    this.#makeFolder("/lib/python3.14/lib-dynload");
    for (const [path, bytes] of this.#installed) this.#write(path, bytes);
    for (const file of files) this.#write(file.path, Base64.decode(file.bytes));
    this.#makeFolder(this.#folder);
    fs.chdir(this.#folder);
    fs.ignorePermissions = false;
    this.#laidOut = this.#usage();
  }

  /** @param {Limits} limits */
  isFull({ scratchBytes, scratchFiles }) {
    const { bytes, files } = this.#usage();
    return bytes - this.#laidOut.bytes > scratchBytes || files - this.#laidOut.files > scratchFiles;
  }

  /**
   * @param {string} path
   * @param {number} most
   * @returns {string | null} Null for a folder or a link too.
   */
  startOf(path, most) {
    const node = this.#fs.analyzePath(path, true).object;
    if (!node || !this.#fs.isFile(node.mode)) return null;
    return Base64.encode(new Uint8Array(node.contents.subarray(0, Math.min(most, node.usedBytes))));
  }

  /** @param {any} node A file that is about to change. Installed bytes are shared until then. */
  unshare(node) {
    for (const bytes of this.#installed.values()) {
      if (node.contents?.buffer === bytes.buffer) node.contents = bytes.slice();
    }
  }

  /** @param {string} path */
  #makeFolder(path) {
    if (path === "" || this.#folders.has(path)) return;
    this.#makeFolder(Disk.#folderOf(path));
    this.#fs.mkdir(path);
    this.#folders.add(path);
  }

  /** @param {string} path */
  static #folderOf(path) {
    return path.slice(0, path.lastIndexOf("/"));
  }

  #usage() {
    const usage = { bytes: 0, files: 0 };
    const nodes = [this.#fs.root];
    for (const node of nodes) {
      usage.files += 1;
      usage.bytes += node.usedBytes ?? 0;
      if (!this.#fs.isDir(node.mode)) continue;
      for (const child of Object.values(node.contents)) nodes.push(child);
    }
    return usage;
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  #write(path, bytes) {
    this.#makeFolder(Disk.#folderOf(path));
    this.#fs.writeFile(path, bytes, { canOwn: true });
  }

  /**
   * A device takes the lowest free descriptor, so the order of these calls counts.
   * @param {string} name
   * @param {string} mode
   * @param {object} operations
   */
  #openStream(name, mode, operations) {
    const OWN_DEVICES = 63;
    const device = this.#fs.makedev(OWN_DEVICES, this.#fs.streams.length);
    this.#fs.registerDevice(device, operations);
    this.#fs.mkdev(`/dev/${name}`, device);
    this.#fs.open(`/dev/${name}`, mode);
  }

  /**
   * @param {(bytes: Uint8Array) => number} move Returns how many it has read or written.
   * @returns {(stream: unknown, heap: Int8Array, start: number, length: number) => number}
   */
  static #transfer(move) {
    return (_stream, heap, start, length) =>
      move(new Uint8Array(heap.buffer, heap.byteOffset + start, length));
  }
}

/** Keeps a program's output in bounded memory. */
class Capture {
  #kept = new Uint8Array(1024);
  #length = 0;
  #written = 0;
  #limit;
  #keptAtEachEnd;

  /** @param {number} limit */
  constructor(limit, keptAtEachEnd = Infinity) {
    this.#limit = limit;
    this.#keptAtEachEnd = keptAtEachEnd;
  }

  /** @param {Uint8Array} bytes */
  push(bytes) {
    const fitting = bytes.subarray(0, this.#limit - this.#written + 1);
    const length = this.#length + fitting.length;
    if (length > this.#kept.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.#kept);
      this.#kept = larger;
    }
    this.#kept.set(fitting, this.#length);
    this.#length = Math.min(length, 2 * this.#keptAtEachEnd);
    if (this.#length < length) {
      this.#kept.copyWithin(this.#keptAtEachEnd, length - this.#keptAtEachEnd, length);
    }
    this.#written += fitting.length;
    if (this.#written > this.#limit) throw new Halt({ exceeded: "output" });
  }

  get base64() {
    return Base64.encode(this.#kept.subarray(0, this.#length));
  }
}

/** One run: its streams and its clock. */
class Execution {
  static #REPORT_EVERY_MS = 40;
  /** Python sleeps by asking for the time, over and over. A longer gap is computing inside C. */
  static #LONGEST_GAP_IN_SLEEP_MS = 200;
  /** How much of a sleep is skipped at a time, on the way back to the last answer. */
  static #SKIPPED_AT_ONCE_MS = 50;

  #stdin;
  #typed;
  #onSignOfLife;
  #decoder = new TextDecoder();
  #unshown = "";
  /** The student has seen all that comes before the program reads the last answer. */
  #isRepeating;
  #start = performance.now();
  #lastReport = 0;
  #lastAskedTime = -Infinity;
  #slept = 0;
  #skipped = 0;

  /**
   * @param {Limits} limits
   * @param {string | Typed} input
   * @param {(printed: string) => void} onSignOfLife
   */
  constructor(limits, input, onSignOfLife) {
    this.limits = limits;
    this.stdout = new Capture(limits.stdout);
    this.stderr = new Capture(limits.stderr, limits.stderrKeptAtEachEnd);
    this.#typed = typeof input === "string" ? null : input;
    this.#stdin =
      typeof input === "string" ? Base64.decode(input) : new TextEncoder().encode(input.text);
    this.#isRepeating = this.#typed !== null && (this.#typed.isEnded || this.#typed.text !== "");
    this.#onSignOfLife = onSignOfLife;
  }

  begin() {
    this.#start = performance.now();
    this.#onSignOfLife("");
  }

  get cpu() {
    return performance.now() - this.#start - this.#slept;
  }

  /** @param {Uint8Array} room */
  read(room) {
    let length = Math.min(room.length, this.#stdin.length);
    if (this.#typed) {
      if (this.#stdin.length === 0 && !this.#typed.isEnded) throw new Halt({ wantsInput: true });
      // A line at a time, as from a keyboard.
      length = Math.min(length, this.#stdin.indexOf("\n".charCodeAt(0)) + 1);
      const isLast = this.#typed.isEnded ? length === 0 : length === this.#stdin.length;
      if (isLast) this.#isRepeating = false;
    }
    room.set(this.#stdin.subarray(0, length));
    this.#stdin = this.#stdin.subarray(length);
    return length;
  }

  /** @param {Uint8Array} bytes */
  print(bytes) {
    this.stdout.push(bytes);
    if (this.#typed && !this.#isRepeating) {
      this.#unshown += this.#decoder.decode(bytes, { stream: true });
      if (this.isReportDue()) this.report();
    }
    return bytes.length;
  }

  /** @param {Uint8Array} bytes */
  warn(bytes) {
    this.stderr.push(bytes);
    return bytes.length;
  }

  wake() {
    this.#lastAskedTime = -Infinity;
  }

  /** The time, for a program that sleeps. */
  timeInSleep() {
    const now = performance.now();
    const gap = now - this.#lastAskedTime;
    if (gap < Execution.#LONGEST_GAP_IN_SLEEP_MS) this.#slept += gap;
    this.#lastAskedTime = now;
    if (this.#isRepeating) this.#skipped += Execution.#SKIPPED_AT_ONCE_MS;
    return now + this.#skipped;
  }

  isReportDue() {
    return performance.now() - this.#lastReport > Execution.#REPORT_EVERY_MS;
  }

  /** Shows the page that the worker still holds the limits itself. */
  report() {
    this.#lastReport = performance.now();
    this.flush();
    if (this.cpu > this.limits.cpu) throw new Halt({ exceeded: "cpu" });
    const elapsed = this.#lastReport - this.#start;
    if (elapsed > (this.limits.wall ?? Infinity)) throw new Halt({ exceeded: "wall" });
  }

  flush() {
    this.#onSignOfLife(this.#unshown);
    this.#unshown = "";
  }
}

/** @typedef {{ start: number, bytes: Uint8Array }[]} Snapshot */

/** CPython. Each run starts from a snapshot of its memory, on a new disk. */
class Interpreter {
  /** Beyond this, addresses no longer fit a signed number. */
  static #MOST_MEMORY = 2 ** 31 - 2 ** 27;
  /** Looking at the clock costs more than what Python does between two ticks. */
  static #TICKS_IN_A_LOOK = 16;
  static #SIGABRT = 6;
  /** @type {Limits} For our own code. */
  static #AMPLE = {
    cpu: Infinity,
    wall: null,
    memory: 2 ** 29,
    stdout: 2 ** 20,
    stderr: 2 ** 20,
    stderrKeptAtEachEnd: 2 ** 14,
    scratchBytes: Infinity,
    scratchFiles: Infinity,
  };

  /** @type {any} Emscripten's module. */
  #module;
  /** @type {Disk | undefined} */
  #disk;
  #execution = new Execution(Interpreter.#AMPLE, "", () => {});
  #onSignOfLife;
  /** @type {Snapshot} */
  #installed = [];
  /** @type {{ key: string, snapshot: Snapshot } | null} */
  #prepared = null;
  #stackPointer = 0;
  #highestAddress = Infinity;
  #ticks = 0;

  /** @param {(printed: string) => void} onSignOfLife */
  constructor(onSignOfLife) {
    this.#onSignOfLife = onSignOfLife;
  }

  /**
   * @param {(settings: object) => Promise<any>} createModule
   * @param {Parts} parts
   */
  async install(createModule, parts) {
    const compiled = await WebAssembly.compile(parts.wasm);
    const environment = { ...parts.installation.environment, PYTHONHOME: "/" };
    const module = await new Promise((resolve, reject) => {
      createModule({
        noInitialRun: true,
        // Pyodide's own start would fill this in. Its promise keeps the bridge waiting for good.
        API: { config: {}, runtimeEnv: {}, lockFilePromise: new Promise(() => {}) },
        preRun: [(/** @type {any} */ early) => Object.assign(early.ENV, environment)],
        instantiateWasm: (/** @type {any} */ imports, /** @type {Function} */ done) => {
          this.#intercept(imports);
          WebAssembly.instantiate(compiled, imports).then((it) => done(it, compiled), reject);
          return {};
        },
      }).then(resolve, reject);
    });
    this.#module = module;
    this.#stackPointer = module.___stack_pointer.value;
    this.#disk = new Disk(module.FS, parts);
    this.#disk.renew([], this.#execution);
    this.#watchWrites(module.FS);
    module._Py_InitializeEx(1);
    if (!Interpreter.#isClean(this.#execute(parts.installation.command))) {
      throw new Error(atob(this.#execution.stderr.base64));
    }
    module.HEAP32[module._Py_EMSCRIPTEN_SIGNAL_HANDLING / Int32Array.BYTES_PER_ELEMENT] = 1;
    this.#installed = this.#snapshot();
  }

  /**
   * @param {Run} run
   * @param {Typed | null} typed
   * @returns {Observation}
   */
  run(run, typed) {
    const key = run.setup + run.program.bytes;
    if (this.#prepared?.key !== key) {
      this.#restore(this.#installed, [run.program], new Execution(Interpreter.#AMPLE, "", () => {}));
      const ended = this.#execute(run.setup);
      // As when the program is too deeply nested to compile.
      if (!Interpreter.#isClean(ended)) return { ...ended, stderr: this.#execution.stderr.base64 };
      this.#prepared = { key, snapshot: this.#snapshot() };
    }
    const { limits } = run;
    const execution = new Execution(limits, typed ?? run.stdin ?? "", this.#onSignOfLife);
    this.#restore(this.#prepared.snapshot, [run.program, ...run.data], execution);
    const before = this.#endOfHeap();
    execution.begin();
    const ended = this.#execute(run.command);
    const cpu = Math.round(execution.cpu);
    execution.flush();
    if (cpu > limits.cpu) ended.exceeded ??= "cpu";
    // Memory that an earlier run made room for is not asked for again.
    if (this.#endOfHeap() > this.#highestAddress) ended.exceeded ??= "memory";
    if (this.#disk?.isFull(limits)) ended.exceeded ??= "scratch";
    return {
      ...ended,
      stdout: execution.stdout.base64,
      stderr: execution.stderr.base64,
      files: run.outputFiles.map((path) => this.#disk?.startOf(path, limits.stdout + 1) ?? null),
      cpu: Math.max(cpu, 0),
      memory: Math.max(this.#endOfHeap() - before, 0),
    };
  }

  /**
   * @param {string} code
   * @returns {Observation} How it ended.
   */
  #execute(code) {
    try {
      const failed = this.#module._PyRun_SimpleString(this.#module.stringToNewUTF8(code));
      return { ending: { exit: failed ? 1 : 0 } };
    } catch (thrown) {
      if (thrown instanceof Halt) return thrown.why;
      // Chromium and Safari, and then Firefox.
      if (/call stack size|too much recursion/.test(String(thrown))) return { isTooDeep: true };
      if (thrown instanceof WebAssembly.RuntimeError) {
        return { ending: { signal: Interpreter.#SIGABRT } };
      }
      throw thrown;
    }
  }

  /** @param {Observation} ended */
  static #isClean({ ending }) {
    return ending !== undefined && "exit" in ending && ending.exit === 0;
  }

  /**
   * Puts the limits between Python and what it asks of JavaScript.
   * @param {{ env: any, wasi_snapshot_preview1: any }} imports
   */
  #intercept({ env, wasi_snapshot_preview1: wasi }) {
    env.exit = wasi.proc_exit = (/** @type {number} */ status) => {
      throw new Halt({ ending: { exit: status & 0xff } });
    };
    env._abort_js = () => {
      throw new Halt({ ending: { signal: Interpreter.#SIGABRT } });
    };
    env._Py_CheckEmscriptenSignals_Helper = () => {
      this.#execution.wake();
      if (++this.#ticks % Interpreter.#TICKS_IN_A_LOOK === 0) this.#holdLimits();
      return 0;
    };
    env.emscripten_get_now = () => {
      this.#holdLimits();
      return this.#execution.timeInSleep();
    };
    const grow = env.emscripten_resize_heap;
    env.emscripten_resize_heap = (/** @type {number} */ size) =>
      size >>> 0 <= this.#highestAddress && grow(size);
  }

  #holdLimits() {
    if (!this.#execution.isReportDue()) return;
    this.#execution.report();
    if (this.#disk?.isFull(this.#execution.limits)) throw new Halt({ exceeded: "scratch" });
  }

  /** @param {any} fs One large write could fill the device's memory between two looks. */
  #watchWrites(fs) {
    const { write, doTruncate } = fs;
    const requireRoom = (/** @type {number} */ size) => {
      if (size > this.#execution.limits.scratchBytes) throw new Halt({ exceeded: "scratch" });
      this.#holdLimits();
    };
    fs.write = (/** @type {any} */ stream, /** @type {any[]} */ ...rest) => {
      const [, , length] = rest;
      if (fs.isFile(stream.node.mode)) requireRoom(stream.position + length);
      this.#disk?.unshare(stream.node);
      return write(stream, ...rest);
    };
    fs.doTruncate = (/** @type {any[]} */ ...given) => {
      const [, , size] = given;
      requireRoom(size);
      return doTruncate(...given);
    };
  }

  #endOfHeap() {
    return this.#module._sbrk(0) >>> 0;
  }

  /** @returns {Snapshot} All that is in use, which the stack is not between two runs. */
  #snapshot() {
    const heap = this.#module.HEAPU8;
    const stackEnd = this.#module._emscripten_stack_get_end();
    return [
      { start: 0, bytes: heap.slice(0, stackEnd) },
      { start: this.#stackPointer, bytes: heap.slice(this.#stackPointer, this.#endOfHeap()) },
    ];
  }

  /**
   * @param {Snapshot} snapshot
   * @param {PackedFile[]} files
   * @param {Execution} execution
   */
  #restore(snapshot, files, execution) {
    for (const { start, bytes } of snapshot) this.#module.HEAPU8.set(bytes, start);
    this.#module.___stack_pointer.value = this.#stackPointer;
    this.#execution = new Execution(Interpreter.#AMPLE, "", () => {});
    this.#disk?.renew(files, execution);
    this.#execution = execution;
    const wanted = this.#endOfHeap() + execution.limits.memory;
    this.#highestAddress = Math.min(wanted, Interpreter.#MOST_MEMORY);
  }
}
