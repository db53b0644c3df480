/** Entry bodies, and `placed` to number them as the service does. */
export const prompt = (text, from = "person") => ({ kind: "prompt", text, from });
export const reply = (text) => ({ kind: "reply", text });
export const thinking = (text) => ({ kind: "thinking", text });
export const call = (key, fields = {}) => ({
  kind: "call",
  key,
  tool: "Bash",
  action: "command",
  summary: key,
  input: [],
  ...fields,
});
export const end = (outcome = "finished") => ({ kind: "end", outcome, durationMs: 4000 });
export const turn = (cause) => ({ kind: "turn", ...(cause && { cause }) });
export const notice = (cause, report) => ({ kind: "notice", cause, ...(report && { report }) });
export const cause = (kind, status, weight, fields = {}) => ({ kind, status, weight, ...fields });

/** A whole background turn with one notice. */
export const woken = (by, ...body) => [turn(by), notice(by), ...body, end()];

export const placed = (bodies, first = 10) =>
  bodies.map((body, index) => {
    const place = first + 10 * index;
    return { key: `e${place}`, place, revision: place, at: 1_700_000_000_000 + 1000 * place, ...body };
  });
