import { expect, it } from "vitest";
import { htmlExport } from "./html.tsx";

const tokens = { input: 1, output: 2, cacheRead: 0, cacheWrite: 0 };
const agent = (id, fields) => ({ id, title: id, program: "claude", status: "finished", startedAt: 0, ...fields });
const entry = (fields) => ({ key: "k", place: 1, revision: 1, at: 0, ...fields });

it("writes a transcript and its workers as one file, linked both ways, with no script", async () => {
  const call = entry({ kind: "call", tool: "Agent", action: "worker", summary: "Look", input: [], worker: 'w"@m' });
  const reply = entry({ kind: "reply", text: "```js\nconst a = '</script>';\n```" });
  let html = "";
  for await (const chunk of htmlExport([
    { agent: agent("top@m", { title: "</title><script>" }), tokens, entries: [call] },
    { agent: agent('w"@m', { parent: "top@m" }), tokens, entries: [reply] },
  ])) {
    html += chunk;
  }
  const all = (pattern) => [...html.matchAll(pattern)].map(([, found]) => found).sort();
  expect(all(/href="#([^"]+)"/g)).toEqual(all(/<section [^>]*id="([^"]+)"/g));
  expect(all(/<(section) /g)).toHaveLength(2);
  expect(html).toContain('<span class="hljs-keyword">const</span>');
  expect(html).not.toMatch(/<script|<button/);
});
