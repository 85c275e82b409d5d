// Node loads this before a program that asks questions. They work as Python's input() does.

const fs = require("fs");
const readline = require("readline");

const NEWLINE = 10;

function shown(question) {
  const text = String(question);
  if (process.env.JUDGE_PROMPTS === "ignore" || text === "") return "";
  return process.env.JUDGE_PROMPTS === "line" ? text + "\n" : text;
}

let unread = Buffer.alloc(0);

// False at the end of the input.
function readMore() {
  const chunk = Buffer.alloc(1 << 16);
  for (;;) {
    try {
      const size = fs.readSync(0, chunk);
      unread = Buffer.concat([unread, chunk.subarray(0, size)]);
      return size > 0;
    } catch (error) {
      if (error.code === "EOF") return false;
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

// As in a browser, it gives null if there is no answer.
globalThis.prompt = function prompt(question = "") {
  process.stdout.write(shown(question));
  while (!unread.includes(NEWLINE) && readMore());
  if (unread.length === 0) return null;
  const end = unread.includes(NEWLINE) ? unread.indexOf(NEWLINE) : unread.length;
  const line = unread.subarray(0, end).toString();
  unread = unread.subarray(end + 1);
  return line;
};

// All input is there at once, and Node drops the lines that come before their question.
const waitingLines = new WeakMap();

function linesWaitingIn(reader) {
  if (!waitingLines.has(reader)) {
    const lines = [];
    const emit = reader.emit;
    reader.emit = function (event, ...values) {
      if (event === "line" && this.listenerCount("line") === 0) lines.push(values[0]);
      return emit.call(this, event, ...values);
    };
    waitingLines.set(reader, lines);
  }
  return waitingLines.get(reader);
}

function mendQuestion(prototype, deliver) {
  const ask = prototype.question;
  prototype.question = function question(text, ...rest) {
    const lines = linesWaitingIn(this);
    if (lines.length === 0) return ask.call(this, shown(text), ...rest);
    this.output?.write(shown(text));
    return deliver(lines.shift(), rest[rest.length - 1]);
  };
  for (const symbol of Object.getOwnPropertySymbols(ask)) prototype.question[symbol] = ask[symbol];
}

mendQuestion(readline.Interface.prototype, (line, callback) => {
  queueMicrotask(() => callback(line));
});
if (readline.promises) {
  mendQuestion(readline.promises.Interface.prototype, (line) => Promise.resolve(line));
}
