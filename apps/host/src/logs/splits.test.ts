import { agentIdOf, type Cursor } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { append, write } from "./testing/folder.ts";
import { failure, makeRig } from "./testing/rig.ts";

const WRITES = [
  (log, n) => log.prompt(`Задача ${n} 🎉`),
  (log, n) => log.reply(`Reply ${n}`, "tool_use"),
  (log, n) => log.call(`c${n}`, "Bash", { command: "ls" }).result(`c${n}`, "文件\n".repeat(n * 100)),
  (log, n) => log.shell(`b${n}`, "npm test").reply("Started").end().notice(`b${n}`),
  (log) => log.reply("Done").end(),
  (log) => log.interrupt(),
  (log) => log.lines.push(log.lines.at(-1)),
  (log) => log.lines.push('{"type":"user","message":{"ro'),
];

const step = fc.record({
  bytes: fc.integer({ min: 1, max: 2500 }),
  mishap: fc.constantFrom("none", "none", "restart", "repeat", "answer lost"),
});

const withoutRevision = (entries) => entries.map(({ revision: _, place: __, ...entry }) => entry);

test("however a log is split, repeated and restarted, a follower ends with the transcript of one full read", async () => {
  const scripts = fc.array(fc.constantFrom(...WRITES), { minLength: 4, maxLength: 12 });
  const property = fc.property(scripts, fc.array(step, { minLength: 3, maxLength: 12 }), async (script, steps) => {
    const [live, whole] = [await makeRig(), await makeRig()];
    const log = live.claude().prompt("Begin");
    for (const [n, writeTo] of script.entries()) writeTo(log, n);
    let rest = Buffer.from(log.text());
    write(whole.claude().file, rest);
    await whole.start();

    const followed = new Map();
    let cursor: Cursor | undefined;
    await live.start();
    for (const { bytes, mishap } of [...steps, { bytes: rest.length, mishap: "none" }]) {
      live.intercept = (name, _, send) => {
        if (name !== "append") return null;
        live.intercept = undefined;
        if (mishap === "answer lost") return Effect.andThen(send, Effect.fail(failure("unavailable")));
        return mishap === "repeat" ? Effect.andThen(send, send) : null;
      };
      append(log.file, rest.subarray(0, bytes));
      rest = rest.subarray(bytes);
      await (mishap === "restart" ? live.start() : live.catchUp());
      if (live.appends().length === 0) continue;
      const page = await live.call("transcriptNow", { agent: agentIdOf("s1", live.machine), cursor, whole: true });
      for (const entry of page.entries) followed.set(entry.place, entry);
      cursor = page.cursor;
    }

    const expected = withoutRevision(await whole.entries("s1"));
    expect(expected[0]).toMatchObject({ text: "Begin" });
    expect(withoutRevision([...followed.values()])).toEqual(expected);
    await Promise.all([live.stop(), whole.stop()]);
  });
  await fc.assert(property, { seed: 2, numRuns: 20 });
});
