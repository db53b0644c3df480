export const prompt = (text) => [
  { type: "turnStarted", by: "prompt" },
  { type: "prompt", from: "person", text },
];
export const reply = (text) => ({ type: "reply", text });
export const ended = (outcome = "finished") => ({ type: "turnEnded", outcome });

export const command = (key, summary, output, result = {}) => [
  { type: "call", key, tool: "Bash", action: "command", summary, input: [{ name: "command", value: summary }] },
  { type: "result", call: key, output, ...result },
];

/** Replies of uneven height, each named by its number. */
export const replies = (count, first = 0) =>
  Array.from({ length: count }, (_, index) => reply(`Line ${first + index}.${"\n\nMore.".repeat(index % 3)}`));

export const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
