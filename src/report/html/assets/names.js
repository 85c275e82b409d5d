"use strict";
// Unicode does not take these for a letter with an accent.
/** @type {Record<string, string>} */
const PLAIN_LETTERS = { ı: "i", ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ß: "ss", æ: "ae", œ: "oe", þ: "th" };

/**
 * Without capitals, accents, spaces and punctuation.
 * @param {string} text
 */
// oxlint-disable-next-line no-unused-vars -- The script that follows this one uses it.
function plain(text) {
  const letters = text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]|[ʻʼ]/gu, "");
  return letters.replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

