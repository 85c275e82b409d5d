// Gets Python and the editor, from the CDN or from beside the page. The browser checks every hash.

/**
 * @typedef {object} Download
 * @property {string} package
 * @property {string} file
 * @property {string} integrity
 * @property {string} address
 * @property {boolean} isPacked The address is that of a script which holds the file as base64.
 */

const PYTHON_PACKAGE = "pyodide";
const IMPORT = /^((?:import|export) .* from )["']([^"']+)["'];?$/gm;

/**
 * @param {string} base64
 * @param {RequestInit} [checks]
 */
async function bytesOfBase64(base64, checks) {
  const response = await fetch(`data:application/octet-stream;base64,${base64}`, checks);
  return response.arrayBuffer();
}

/**
 * @param {string} address
 * @returns {Promise<string>}
 */
function unpackScript(address) {
  /** @type {HTMLScriptElement & { packed?: string }} */
  const script = document.createElement("script");
  script.src = address;
  const loaded = new Promise((resolve, reject) => {
    script.addEventListener("load", () => resolve(script.packed ?? ""));
    script.addEventListener("error", () => reject(new Error(`cannot load ${address}`)));
  });
  document.head.append(script);
  return loaded.finally(() => script.remove());
}

/** @param {Download} download */
async function bytesOfDownload({ address, integrity, isPacked }) {
  if (isPacked) return bytesOfBase64(await unpackScript(address), { integrity });
  const response = await fetch(address, {
    integrity,
    credentials: "omit",
    referrerPolicy: "no-referrer",
  });
  return response.arrayBuffer();
}

/** The pinned files. */
class Libraries {
  /** @param {Download[]} downloads A module comes after those that it imports. */
  constructor(downloads) {
    this.downloads = downloads;
    this.areBesideThePage = downloads.some((download) => download.isPacked);
  }

  /** @param {string} name A file of the package `pyodide`. */
  async pythonFile(name) {
    const download = this.downloads.find((it) => it.package === PYTHON_PACKAGE && it.file === name);
    if (!download) throw new Error(`${name} is not pinned`);
    return bytesOfDownload(download);
  }

  /**
   * Links the editor's modules: each import of a package is pointed at its checked bytes.
   * @returns {Promise<(name: string) => Promise<any>>} Imports a package.
   */
  async editorModules() {
    const modules = this.downloads.filter((it) => it.package !== PYTHON_PACKAGE);
    const files = await Promise.all(modules.map(bytesOfDownload));
    /** @type {Record<string, string>} */
    const addresses = {};
    for (const [index, module] of modules.entries()) {
      const source = new TextDecoder().decode(files[index]);
      const linked = source.replace(IMPORT, (_, start, name) => `${start}"${addresses[name]}";`);
      const blob = new Blob([linked], { type: "text/javascript" });
      addresses[module.package] = URL.createObjectURL(blob);
    }
    return (name) => import(addresses[name]);
  }
}
