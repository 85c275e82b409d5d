// The code of the open exercise: saving it, replacing it, and handing it in.

/** @param {string} text */
function withPlainLineEnds(text) {
  return text.replace(/\r\n?/g, "\n");
}

class Draft {
  #name = "";
  #fileName = "";
  #starterCode = "";
  /** What was last read from or written to the saved work, to notice another tab's change. */
  #known = "";
  #words;
  #work;
  onChange = () => {};

  /**
   * @param {Words} words
   * @param {SavedWork} work
   */
  constructor(words, work) {
    this.#words = words;
    this.#work = work;
    this.editor = new Editor(words, () => this.#save());
    const picker = elementOf("file", HTMLInputElement);
    picker.addEventListener("change", () => this.#openFileOf(picker));
    onClick("open", () => picker.click());
    onClick("download", () => this.#download());
    onClick("download-solved", () => this.#download());
    onClick("copy", () => this.#copy());
    onClick("reset", () => this.#replace(this.#starterCode, words.of("practice-was-reset")));
    onClick("bring-back", () => this.#bringBack());
    onClick("undo", () => this.#bringBack());
    actAsMenu(elementOf("more", HTMLDetailsElement));
  }

  /**
   * @param {Exercise} exercise
   * @param {Details} details
   */
  open(exercise, details) {
    const { fileName, starterCode } = details;
    this.#name = exercise.name;
    this.#fileName = fileName;
    this.#starterCode = withPlainLineEnds(this.#words.pick(starterCode) ?? "");
    this.#known = this.#work.read(this.#name, "code")?.text ?? this.#starterCode;
    this.editor.begin(this.#known, isInPython(details));
    element("file-name").textContent = fileName;
    this.#tell("");
    this.#showState();
  }

  /** Takes in what another tab has typed. */
  refresh() {
    const saved = this.#work.read(this.#name, "code")?.text;
    if (saved !== undefined && saved !== this.#known) {
      this.#known = saved;
      this.editor.replace(saved);
      this.onChange();
    }
    this.#showState();
  }

  #save() {
    this.#known = this.editor.text;
    this.#work.write(this.#name, "code", { text: this.#known, time: Date.now() });
    this.#tell("");
    this.#showState();
    this.onChange();
  }

  #showState() {
    element("not-saved").hidden = this.#work.isSaved;
    element("saved").hidden = !this.#work.isSaved || !this.#work.read(this.#name, "code");
    element("bring-back").hidden = this.#work.read(this.#name, "earlier") === null;
  }

  /** @param {string} news */
  #tell(news, { canBeUndone = false } = {}) {
    element("news-text").textContent = news;
    element("news").classList.toggle("told", news !== "");
    element("undo").hidden = !canBeUndone;
  }

  /**
   * Keeps the code that goes, so that it can be brought back even on another day.
   * @param {string} text
   * @param {string} news
   */
  #replace(text, news) {
    const old = this.editor.text;
    const isWorthKeeping = old !== text && old !== this.#starterCode && old.trim() !== "";
    if (isWorthKeeping) this.#work.write(this.#name, "earlier", old);
    this.editor.replace(text);
    this.#save();
    this.#tell(news, { canBeUndone: isWorthKeeping });
  }

  #bringBack() {
    const earlier = this.#work.read(this.#name, "earlier");
    if (earlier !== null) this.#replace(earlier, this.#words.of("practice-brought-back"));
    element("more").querySelector("summary")?.focus();
  }

  /** @param {HTMLInputElement} picker */
  async #openFileOf(picker) {
    const file = picker.files?.[0];
    if (!file) return;
    const openedFor = this.#name;
    const code = await codeIn(file);
    picker.value = "";
    if (this.#name !== openedFor) return;
    const gaps = { name: file.name };
    if (code === null) this.#tell(this.#words.of("practice-not-code", gaps));
    else this.#replace(withPlainLineEnds(code), this.#words.of("practice-opened", gaps));
  }

  #download() {
    downloadFile(this.#fileName, this.editor.text);
    // A frame is not told whether it may download.
    if (window.top !== window) {
      this.#tell(this.#words.of("practice-download-may-fail"));
      element("news").scrollIntoView({ block: "nearest" });
    }
  }

  #copy() {
    const isCopied = copyText(this.editor.text);
    this.#tell(this.#words.of(isCopied ? "practice-copied" : "practice-not-copied"));
  }
}
