// Sets up CodeMirror for a beginner's Python.

/**
 * @typedef {object} CodeMirror
 * @property {typeof import("@codemirror/autocomplete")} autocomplete
 * @property {typeof import("@codemirror/commands")} commands
 * @property {typeof import("@lezer/highlight")} highlight
 * @property {typeof import("@codemirror/language")} language
 * @property {typeof import("@codemirror/lang-python")} python
 * @property {typeof import("@codemirror/state")} state
 * @property {typeof import("@codemirror/view")} view
 */

const INDENT = "    ";
const MODIFIER_KEYS = new Set(["Shift", "Control", "Alt", "Meta"]);

/**
 * @param {Libraries} libraries
 * @returns {Promise<CodeMirror>}
 */
async function loadCodeMirror(libraries) {
  const load = await libraries.editorModules();
  return {
    autocomplete: await load("@codemirror/autocomplete"),
    commands: await load("@codemirror/commands"),
    highlight: await load("@lezer/highlight"),
    language: await load("@codemirror/language"),
    python: await load("@codemirror/lang-python"),
    state: await load("@codemirror/state"),
    view: await load("@codemirror/view"),
  };
}

/**
 * Tab indents only once the student types or clicks in the editor, and until Escape is pressed.
 * So whoever tabs through the page passes the editor, and leaves the code as it is.
 * @param {CodeMirror} library
 */
function tabWithoutTrap({ view, commands }) {
  let isEditing = false;
  const watcher = view.EditorView.domEventObservers({
    click: () => (isEditing = true),
    blur: () => (isEditing = isEditing && !document.hasFocus()),
    keydown: ({ key }) => {
      if (key !== "Tab" && !MODIFIER_KEYS.has(key)) isEditing = key !== "Escape";
    },
  });
  const keys = view.keymap.of([
    {
      key: "Tab",
      run: (editor) => isEditing && commands.indentMore(editor),
      shift: (editor) => isEditing && commands.indentLess(editor),
    },
  ]);
  return [watcher, keys];
}

/**
 * @param {CodeMirror} library
 * @param {boolean} isPython
 * @param {Words} words
 */
function editorExtensions(library, isPython, words) {
  const { autocomplete, commands, highlight, language, python, view } = library;
  return [
    view.lineNumbers(),
    view.EditorView.lineWrapping,
    view.highlightActiveLine(),
    view.highlightActiveLineGutter(),
    view.highlightSpecialChars(),
    view.placeholder(words.of("practice-placeholder")),
    view.EditorView.contentAttributes.of({
      "aria-label": words.of("practice-your-code"),
      "aria-describedby": "key-help",
    }),
    commands.history(),
    language.indentUnit.of(INDENT),
    language.indentOnInput(),
    language.bracketMatching(),
    language.syntaxHighlighting(highlight.classHighlighter),
    autocomplete.closeBrackets(),
    isPython ? python.python() : [],
    tabWithoutTrap(library),
    view.keymap.of([
      ...autocomplete.closeBracketsKeymap,
      ...commands.defaultKeymap,
      ...commands.historyKeymap,
    ]),
  ];
}
