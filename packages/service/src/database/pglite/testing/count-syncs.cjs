// Preloaded in every thread: adds a byte to the file SYNC_LOG for each fsync that succeeds.
const fs = require("node:fs");

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  fs.appendFileSync(process.env.SYNC_LOG, ".");
};
require("node:module").syncBuiltinESMExports();
