// Shows what a running program prints, and takes the lines that it asks for.

/** More than this makes a phone slow, so the oldest text goes. */
const MOST_CHARACTERS_SHOWN = 50_000;

class Terminal {
  #printed = element("printed");
  #answer = elementOf("answer", HTMLInputElement);
  /** @type {string[]} Lines that were pasted before the program asked for them. */
  #ahead = [];
  /** @type {((line: string | null) => void) | null} */
  #reply = null;
  #length = 0;
  #isScrollDue = false;
  onWaiting = () => {};

  constructor() {
    // No form, since a sandboxed frame does not let one be submitted.
    this.#answer.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.#give(this.#answer.value);
    });
    this.#answer.addEventListener("paste", (event) => this.#paste(event));
    onClick("send", () => this.#give(this.#answer.value));
    onClick("end-input", () => this.#give(null));
  }

  get isWaiting() {
    return this.#reply !== null;
  }

  get isEmpty() {
    return this.#length === 0;
  }

  clear() {
    this.#printed.replaceChildren();
    this.#length = 0;
    element("ending").replaceChildren();
    element("screen").hidden = true;
  }

  /** @param {string} text */
  print(text, className = "") {
    if (text === "") return;
    const shown = text.slice(-MOST_CHARACTERS_SHOWN);
    this.#printed.append(className ? make("span", shown, className) : shown);
    this.#length += shown.length;
    while (this.#length > MOST_CHARACTERS_SHOWN && this.#printed.firstChild) {
      this.#length -= this.#printed.firstChild.textContent?.length ?? 0;
      this.#printed.firstChild.remove();
    }
    element("screen").hidden = false;
    this.#scrollSoon();
  }

  #scrollSoon() {
    if (this.#isScrollDue) return;
    this.#isScrollDue = true;
    requestAnimationFrame(() => {
      this.#isScrollDue = false;
      element("screen").scrollTop = element("screen").scrollHeight;
    });
  }

  /**
   * @param {string} prompt
   * @returns {Promise<string | null>} Null is the end of the input.
   */
  ask(prompt) {
    this.print(prompt);
    return new Promise((resolve) => {
      this.#reply = resolve;
      const pasted = this.#ahead.shift();
      if (pasted !== undefined) return this.#give(pasted);
      element("question").hidden = false;
      this.#answer.focus();
      element("question").scrollIntoView({ block: "nearest" });
      this.onWaiting();
    });
  }

  /** The box stays until here, so that a phone's keyboard stays between two questions. */
  endQuestions() {
    this.#reply?.(null);
    this.#reply = null;
    this.#ahead = [];
    this.#answer.value = "";
    element("question").hidden = true;
  }

  /** @param {string | null} line */
  #give(line) {
    const reply = this.#reply;
    this.#answer.value = "";
    if (!reply) {
      if (line !== null) this.#ahead.push(line);
      return;
    }
    this.#reply = null;
    if (line !== null) this.print(`${line}\n`, "typed");
    this.onWaiting();
    reply(line);
  }

  /** @param {ClipboardEvent} event An example's input can be pasted whole. */
  #paste(event) {
    const text = withPlainLineEnds(event.clipboardData?.getData("text") ?? "");
    if (!text.includes("\n")) return;
    event.preventDefault();
    const lines = (this.#answer.value + text).replace(/\n$/, "").split("\n");
    for (const line of lines) this.#give(line);
  }
}
