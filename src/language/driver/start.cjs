// Loads a student's files with no input and no output, and runs the driver with their names.
// `plan` is put before this text. It has the student's `files` and the `driver`.

const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { syncBuiltinESMExports } = require("module");
const { PassThrough } = require("stream");
const { pathToFileURL } = require("url");

const MODULE_NAMES = ["require", "module", "exports", "__filename", "__dirname"];
const NEVER_THE_STUDENTS = [...MODULE_NAMES, "arguments", "this", "judgeName"];
const EXIT = Symbol("the student's code calls process.exit");

const scopes = (globalThis.judgeScopes = []);
const exported = [];
const loadingErrors = [];

// Returns a function that undoes it all.
function isolate() {
  const undo = [];
  function replace(owner, name, value) {
    const before = Object.getOwnPropertyDescriptor(owner, name);
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    undo.push(() => (before ? Object.defineProperty(owner, name, before) : delete owner[name]));
  }
  // The student may keep one of these, so each is itself again once the loading is over.
  let isLoading = true;
  function intercept(owner, name, standIn) {
    const real = owner[name].bind(owner);
    replace(owner, name, (...values) => (isLoading ? standIn(real, ...values) : real(...values)));
  }
  const isInput = (file) => file === 0 || file === "/dev/stdin";

  replace(process, "stdin", Object.assign(new PassThrough(), { fd: 0 }));
  intercept(process.stdout, "write", () => true);
  intercept(process.stderr, "write", () => true);
  intercept(process, "exit", () => {
    throw EXIT;
  });
  intercept(fs, "readFileSync", (real, file, options) => {
    if (!isInput(file)) return real(file, options);
    return options ? "" : Buffer.alloc(0);
  });
  intercept(fs, "readSync", (real, file, ...rest) => (isInput(file) ? 0 : real(file, ...rest)));
  for (const name of ["setTimeout", "setInterval"]) {
    intercept(globalThis, name, (real, ...values) => {
      const timer = real(...values);
      undo.push(() => clearTimeout(timer));
      return timer;
    });
  }
  syncBuiltinESMExports();
  return () => {
    isLoading = false;
    undo.forEach((step) => step());
    syncBuiltinESMExports();
    process.exitCode = undefined;
  };
}

function noteLoadingError(error) {
  if (error !== EXIT) loadingErrors.push(error);
}

// What a file has defined before it fails can still be called.
async function loadStudentsFiles() {
  const restore = isolate();
  process.on("uncaughtException", noteLoadingError);
  for (const name of plan.files) {
    const file = path.join(__dirname, "..", name);
    try {
      exported.push(name.endsWith(".mjs") ? await import(pathToFileURL(file)) : require(file));
    } catch (error) {
      noteLoadingError(error);
    }
  }
  await new Promise(setImmediate);
  process.off("uncaughtException", noteLoadingError);
  restore();
}

function lookUp(name) {
  for (const scope of scopes) {
    try {
      const value = scope(name);
      if (value !== globalThis[name]) return value;
    } catch {
      // This file has no such name.
    }
  }
  const owner = exported.find((it) => Object.hasOwn(Object(it), name) && typeof it === "object");
  return owner?.[name];
}

// Those that the driver mentions.
function studentsNames(driver) {
  const names = Object.create(null);
  for (const name of new Set(driver.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu))) {
    const value = NEVER_THE_STUDENTS.includes(name) ? undefined : lookUp(name);
    if (value !== undefined) names[name] = value;
  }
  return names;
}

// Node would print the line of the driver, and every frame.
function describe(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const isOurs = (line) => line.includes(__dirname) || line.includes("node:");
  if (isOurs(lines[0]) && /:\d+$/.test(lines[0])) lines.splice(0, lines.indexOf("") + 1);
  return lines.filter((line) => !(line.startsWith("    at ") && isOurs(line))).join("\n");
}

function fail(error) {
  // An error while loading is only of interest if it left something undefined.
  const isLacking = error instanceof ReferenceError || error instanceof TypeError;
  const errors = isLacking ? [...loadingErrors, error] : [error];
  process.stderr.write(errors.map(describe).join("\n") + "\n");
  process.exit(1);
}

function runDriver() {
  const filename = path.join(__dirname, plan.driver);
  const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
  const names = studentsNames(source);
  // A file that the driver requires and does not have stands for the student's code.
  function requireOrStudents(name) {
    try {
      require.resolve(name);
    } catch {
      if (name.startsWith(".")) return names;
    }
    return require(name);
  }
  requireOrStudents.main = module;
  const options = { filename, contextExtensions: [names] };
  const driver = vm.compileFunction(source, MODULE_NAMES, options);
  driver(requireOrStudents, module, exports, filename, __dirname);
}

loadStudentsFiles()
  .then(() => {
    process.on("uncaughtException", fail);
    runDriver();
  })
  .catch(fail);
