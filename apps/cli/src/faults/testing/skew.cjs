// Preloaded into a process, it sets that process's clock off by the milliseconds in the file `skew` of its home.
const { readFileSync } = require("node:fs");

const realNow = Date.now;
let readAt = 0;
let skew = 0;
Date.now = () => {
  const now = realNow();
  if (now !== readAt) skew = Number(readFileSync(`${process.env.HOME}/skew`, "utf8"));
  readAt = now;
  return now + skew;
};
