// Keeps the student's work in the browser, or in memory where the browser refuses.

/**
 * Each has a key of its own, so that a check in one tab cannot undo typing in another.
 * @typedef {object} Records
 * @property {{ text: string, time: number }} code
 * @property {string} earlier The code before it was reset or replaced by a file.
 * @property {{ passed: number, total: number, isSolved: boolean }} outcome Of the last check.
 * @property {boolean} declined The work in other copies of the page is not wanted.
 * @property {string} language
 */

/**
 * @typedef {object} StorageKey
 * @property {string} course
 * @property {string} place All pages of a host share one storage, as do all files on a disk.
 * @property {string} exercise
 * @property {keyof Records} kind
 */

const KEY_START = "judge-practice:";
const WHOLE_PAGE = "";

/** @param {StorageKey} key */
function keyText({ course, place, exercise, kind }) {
  return KEY_START + JSON.stringify({ course, place, exercise, kind });
}

/**
 * @param {string} text
 * @returns {StorageKey | null}
 */
function keyOf(text) {
  return text.startsWith(KEY_START) ? parsedOrNull(text.slice(KEY_START.length)) : null;
}

/** @param {string | null} json */
function parsedOrNull(json) {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

/** The browser's storage, unless it is refused, as in a sandboxed frame. */
function browserStorage() {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
}

class SavedWork {
  /** @param {string} course */
  constructor(course) {
    this.course = course;
    this.place = location.pathname.replace(/index\.html$/, "");
    this.storage = browserStorage();
    /** @type {Map<string, string>} What the browser did not take. */
    this.unsaved = new Map();
  }

  get isSaved() {
    return this.storage !== null && this.unsaved.size === 0;
  }

  get hasUnsavedCode() {
    return [...this.unsaved.keys()].some((text) => keyOf(text)?.kind === "code");
  }

  /**
   * @template {keyof Records} Kind
   * @param {string} exercise
   * @param {Kind} kind
   * @returns {Records[Kind] | null}
   */
  read(exercise, kind) {
    return this.#readKey({ course: this.course, place: this.place, exercise, kind });
  }

  /** @param {StorageKey} key */
  #readKey(key) {
    const text = keyText(key);
    return parsedOrNull(this.unsaved.get(text) ?? this.storage?.getItem(text) ?? null);
  }

  /**
   * @template {keyof Records} Kind
   * @param {string} exercise
   * @param {Kind} kind
   * @param {Records[Kind] | null} value
   */
  write(exercise, kind, value) {
    const key = keyText({ course: this.course, place: this.place, exercise, kind });
    this.unsaved.set(key, JSON.stringify(value));
    if (!this.storage) return;
    for (const [waiting, json] of this.unsaved) {
      try {
        this.storage.setItem(waiting, json);
        this.unsaved.delete(waiting);
      } catch {
        // The storage is full. The next write tries again.
      }
    }
  }

  /**
   * Code for exercises that have none here, from when the page had another address or the course
   * another name. It may also be another course's, so the student decides.
   * @param {Catalogue} catalogue
   */
  inOtherCopies(catalogue) {
    /** @type {Map<string, StorageKey>} */
    const newest = new Map();
    for (const text of Object.keys(this.storage ?? {})) {
      const key = keyOf(text);
      if (key?.kind !== "code") continue;
      const isRelated = key.course === this.course || key.place === this.place;
      const isWanted = catalogue.find(key.exercise) && !this.read(key.exercise, "code");
      if (!isRelated || !isWanted) continue;
      const rival = newest.get(key.exercise);
      if (!rival || this.#readKey(rival)?.time < this.#readKey(key)?.time) {
        newest.set(key.exercise, key);
      }
    }
    return [...newest.values()];
  }

  /** @param {StorageKey} key */
  takeOver(key) {
    this.write(key.exercise, "code", this.#readKey(key));
    this.write(key.exercise, "outcome", this.#readKey({ ...key, kind: "outcome" }));
  }

  /** @param {() => void} refresh Called whenever another tab may have changed something. */
  watch(refresh) {
    // A tab that was put to sleep misses the first kind of event.
    for (const kind of ["storage", "pageshow", "focus"]) addEventListener(kind, () => refresh());
  }
}
