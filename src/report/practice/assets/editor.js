// Where the code is typed: a plain box at once, and CodeMirror as soon as that has loaded.

class Editor {
  #box = elementOf("plain-editor", HTMLTextAreaElement);
  /** @type {{ library: CodeMirror, view: import("@codemirror/view").EditorView } | null} */
  #rich = null;
  #isPython = true;
  #words;
  #onEdit;

  /**
   * @param {Words} words
   * @param {() => void} onEdit
   */
  constructor(words, onEdit) {
    this.#words = words;
    this.#onEdit = onEdit;
    this.#box.addEventListener("input", onEdit);
    // The code keeps the focus, and with it the keyboard on the screen.
    element("keys").addEventListener("mousedown", (event) => event.preventDefault());
    for (const key of element("keys").querySelectorAll("button")) {
      key.addEventListener("click", () => this.#press(key));
    }
  }

  get text() {
    return this.#rich?.view.state.doc.toString() ?? this.#box.value;
  }

  get isPlain() {
    return this.#rich === null;
  }

  /** @param {CodeMirror} library */
  upgrade(library) {
    const { value, selectionStart: anchor, selectionEnd: head } = this.#box;
    const hadFocus = document.activeElement === this.#box;
    const view = new library.view.EditorView({ parent: element("editor") });
    this.#rich = { library, view };
    this.begin(value, this.#isPython);
    view.dispatch({ selection: { anchor, head } });
    this.#box.hidden = true;
    if (hadFocus) view.focus();
  }

  /**
   * Shows another file, so that undoing never brings in the code of another exercise.
   * @param {string} text
   * @param {boolean} isPython
   */
  begin(text, isPython) {
    this.#isPython = isPython;
    if (!this.#rich) {
      this.#box.value = text;
      this.#box.placeholder = this.#words.of("practice-placeholder");
      return;
    }
    const { library, view } = this.#rich;
    const listener = library.view.EditorView.updateListener.of(({ transactions }) => {
      const { remote } = library.state.Transaction;
      if (transactions.some((it) => it.docChanged && !it.annotation(remote))) this.#onEdit();
    });
    const extensions = [editorExtensions(library, isPython, this.#words), listener];
    view.setState(library.state.EditorState.create({ doc: text, extensions }));
  }

  /**
   * A change that can be undone, and is not reported as an edit.
   * @param {string} text
   */
  replace(text) {
    if (!this.#rich) {
      this.#box.value = text;
      return;
    }
    const { state, commands } = this.#rich.library;
    this.#rich.view.dispatch({
      changes: { from: 0, to: this.#rich.view.state.doc.length, insert: text },
      annotations: [state.Transaction.remote.of(true), commands.isolateHistory.of("full")],
    });
  }

  /** @param {HTMLButtonElement} key One of those that are hard to reach on a phone. */
  #press(key) {
    if (!this.#rich) return;
    const { library, view } = this.#rich;
    const { command } = key.dataset;
    if (command === "indentMore" || command === "indentLess" || command === "undo") {
      library.commands[command](view);
    } else {
      const paired = library.autocomplete.insertBracket(view.state, key.textContent);
      const plain = view.state.replaceSelection(key.textContent);
      view.dispatch(paired ?? view.state.update(plain, { userEvent: "input.type" }));
    }
    view.focus();
  }
}
