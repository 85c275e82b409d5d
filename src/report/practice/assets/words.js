// The page's sentences, in the student's language.

/** What the judge puts around code in a sentence. */
const CODE_MARK = "\ufdd0";

class Words {
  /**
   * @param {Record<string, Record<string, string>>} languages
   * @param {string | null} chosen
   */
  constructor(languages, chosen) {
    this.languages = languages;
    const wishes = [chosen ?? "", ...navigator.languages.map((tag) => tag.split("-")[0])];
    this.lang = wishes.find((code) => Object.hasOwn(languages, code)) ?? "en";
  }

  /**
   * @param {string} id
   * @param {Record<string, string | number>} [gaps]
   */
  of(id, gaps = {}) {
    return this.languages[this.lang][id].replace(/\{(\w+)\}/g, (_, name) => String(gaps[name]));
  }

  /**
   * @template T
   * @param {Record<string, T>} translations
   * @returns {T | undefined}
   */
  pick(translations) {
    return translations[this.lang] ?? translations.en;
  }

  /** Words all that stands in the template. */
  fillIn() {
    document.documentElement.lang = this.lang;
    for (const part of document.querySelectorAll("[data-say]")) {
      part.textContent = this.of(part.getAttribute("data-say") ?? "");
    }
    for (const part of document.querySelectorAll("[data-label]")) {
      const label = this.of(part.getAttribute("data-label") ?? "");
      part.setAttribute("aria-label", label);
      if (part.matches("input")) part.setAttribute("placeholder", label);
      if (part.matches("button, summary")) part.setAttribute("title", label);
    }
  }
}

/** @param {string} sentence */
function withCodeMarked(sentence) {
  return sentence.split(CODE_MARK).map((part, index) => (index % 2 ? make("code", part) : part));
}
