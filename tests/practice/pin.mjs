// Writes the list of files that the practice page may load, from the packages installed here.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

const LIST = "../../src/report/practice/pinned.json";
const PYTHON_FILES = ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];

const here = (path) => new URL(path, import.meta.url);
const manifest = (folder) => JSON.parse(readFileSync(here(`${folder}/package.json`), "utf8"));
const pinned = [];

function pin(name, file) {
  const bytes = readFileSync(here(`node_modules/${name}/${file}`));
  const integrity = `sha384-${createHash("sha384").update(bytes).digest("base64")}`;
  const { version } = manifest(`node_modules/${name}`);
  pinned.push({ package: name, version, file, integrity });
}

// A module comes after those that it imports, which is the order in which the page links them.
function pinModule(name) {
  if (pinned.some((entry) => entry.package === name)) return;
  const { module, main, dependencies = {} } = manifest(`node_modules/${name}`);
  for (const dependency of Object.keys(dependencies)) pinModule(dependency);
  pin(name, module ?? main);
}

for (const name of Object.keys(manifest(".").dependencies)) {
  if (name !== "pyodide") pinModule(name);
}
for (const file of PYTHON_FILES) pin("pyodide", file);
writeFileSync(here(LIST), `${JSON.stringify(pinned, null, 2)}\n`);
