// Preloaded in every thread: adds a byte to the file SYNC_LOG for each fsync that succeeds.
// One fails when a file of that name with `.fail` added is there.
const fs = require("node:fs");

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  if (fs.existsSync(`${process.env.SYNC_LOG}.fail`)) {
    fs.rmSync(`${process.env.SYNC_LOG}.fail`);
    throw new Error("The disk has failed.");
  }
  fsyncSync(descriptor);
  fs.appendFileSync(process.env.SYNC_LOG, ".");
};
require("node:module").syncBuiltinESMExports();
