const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const queens = lines.map((line) => line.trim().split(/\s+/).map(Number));

const allDifferent = (key) => new Set(queens.map(([column, row]) => key(column, row))).size === 8;

const happy =
  allDifferent((column, row) => column) &&
  allDifferent((column, row) => row) &&
  allDifferent((column, row) => column + row) &&
  allDifferent((column, row) => column - row);

console.log(happy ? "8 GELUKKIGE KONINGINNEN" : "GEEN 8 GELUKKIGE KONINGINNEN");
