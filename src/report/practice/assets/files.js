// Takes code to and from the student's device.

const LARGEST_CODE_FILE = 500_000;
/** A browser may ask where to save before it reads the file. */
const DOWNLOAD_LIFE_MS = 600_000;

/**
 * @param {string} name
 * @param {string | ArrayBuffer} contents
 */
function downloadFile(name, contents) {
  const link = document.createElement("a");
  // As text, a phone would add `.txt` to the name.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}

/** @param {Uint8Array} bytes */
function decodedText(bytes) {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  try {
    return new TextDecoder(isUtf16 ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * Its text, or null if it is something else, such as a picture or a Word document.
 * @param {File} file
 */
async function codeIn(file) {
  if (file.size > LARGEST_CODE_FILE) return null;
  try {
    const text = decodedText(new Uint8Array(await file.arrayBuffer()));
    return text.includes("\0") ? null : text;
  } catch {
    return null;
  }
}

/**
 * The older way of copying is the one that a sandboxed frame and plain HTTP allow.
 * @param {string} text
 * @returns {boolean} Whether it worked.
 */
function copyText(text) {
  const focused = document.activeElement;
  const box = make("textarea", text, "unseen");
  box.readOnly = true;
  document.body.append(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}
