import { readFileSync, renameSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { append, write } from "./testing/folder.ts";
import { eventually, makeRig } from "./testing/rig.ts";

// Whatever befalls a log of two rounds, it must end as its clean copy does, with one alert for each.

const linesOf = (file) => readFileSync(file, "utf8").split(/(?<=\n)/);
const crlf = (text) => text.replaceAll("\n", "\r\n");
const replace = (file, text) => renameSync(write(`${file}.new`, text), file);

function codexRounds(rig, at, meta = {}) {
  const log = rig.codex({ at, meta });
  for (const round of ["One", "Two"]) {
    log.prompt(`${round}: 完成 🎉`);
    log.think("Hmm");
    log.run("ls", "file\n");
    log.say("Again");
    log.say("Again");
    log.finish("Done");
    log.clock.wait(10_000);
  }
  return { key: log.id, file: log.file, lines: linesOf(log.file) };
}

const LOGS = {
  "Claude Code": (rig, at) => {
    const log = rig.claude({ at });
    for (const round of ["One", "Two"]) {
      log.prompt(`${round}: 完成 🎉`).call(`ls-${round}`, "Bash", { command: "ls" }).result(`ls-${round}`, "file");
      log.call(`plan-${round}`, "TodoWrite", { todos: [{ content: "Do", status: "pending" }] });
      log.result(`plan-${round}`, "Saved").reply("Checking").reply("Still checking").reply("Done").end();
      log.at += 10_000;
    }
    return { key: log.session, file: log.flush(), lines: linesOf(log.file) };
  },
  Codex: codexRounds,
  "Codex with no ordinals": (rig, at) => {
    const log = codexRounds(rig, at, { history_mode: undefined });
    return { ...log, lines: log.lines.map((line) => line.replace(/"ordinal":\d+,/, "")) };
  },
};

/** Each yields where the host reads. `head` ends inside the second round, and `rest` follows it. */
const MISHAPS = {
  *"written a few bytes at a time"({ file, all }) {
    const bytes = Buffer.from(all);
    const inCharacter = bytes.lastIndexOf("🎉") + 2;
    for (const [from, to] of [[0, 50], [50, inCharacter], [inCharacter, -1], [-1]])
      yield append(file, bytes.subarray(from, to));
  },
  *"written with a BOM, CRLF and blank lines"({ file, all }) {
    yield write(file, `\ufeff${all.replaceAll("\n", "\r\n\r\n")}`);
  },
  *"written with each line twice"({ file, lines }) {
    yield write(file, lines.map((line) => line + line).join(""));
  },
  *"written twice over"({ file, all }) {
    yield write(file, all);
    yield append(file, all);
  },
  *"given its first prompt again at the end"({ file, all, lines }) {
    yield write(file, all);
    yield append(
      file,
      lines.findLast((line) => line.includes("One:")),
    );
  },
  *"given the first round's start again before its last end"({ file, lines }) {
    const start = lines.find((line) => /task_started|One:/.test(line));
    yield write(file, lines.toSpliced(-1, 0, start).join(""));
  },
  *"given the first round's end again before its last"({ file, lines }) {
    const end = lines.find((line) => /task_complete|turn_duration/.test(line));
    yield write(file, lines.toSpliced(-1, 0, end).join(""));
  },
  *"converted to CRLF in mid-turn"({ file, head, rest }) {
    yield write(file, head);
    yield replace(file, crlf(head + rest));
  },
  *"put back from an older copy, and then whole"({ file, all, head }) {
    yield write(file, all);
    yield replace(file, head);
    yield replace(file, all);
  },
};

const shown = (entries) => entries.map(({ place: _, revision: __, ...entry }) => entry);

async function stage(makeLog) {
  const [rig, clean] = [await makeRig(), await makeRig()];
  await rig.start();
  await rig.stop();
  const at = rig.now() + 1000;
  rig.skip(120_000);
  const { key, file, lines } = makeLog(clean, at);
  const all = lines.join("");
  write(file, all);
  await clean.start();
  const expected = shown(await clean.entries(key));
  expect(expected.filter(({ kind }) => kind === "end")).toHaveLength(2);
  await rig.start();
  const cut = lines.findLastIndex((line) => line.includes("Two:")) + 1;
  const [head, rest] = [lines.slice(0, cut).join(""), lines.slice(cut).join("")];
  return { rig, key, expected, lines, all, head, rest, file: file.replace(clean.home, rig.home) };
}

describe.each(Object.entries(LOGS))("a log of %s", (_, makeLog) => {
  test.each(Object.entries(MISHAPS))("%s", async (_, mishap) => {
    const { rig, key, expected, ...log } = await stage(makeLog);
    for (const _ of mishap(log)) await rig.start();
    expect(shown(await rig.entries(key))).toEqual(expected);
    expect(await rig.alerts()).toEqual(["finished", "finished"]);
    expect(await rig.status()).toBe("finished");
  });

  test("that is seen short while it is saved in place goes on with its round", async () => {
    const { rig, key, expected, file, head, rest } = await stage(makeLog);
    write(file, head);
    await rig.start();
    rig.intercept = (name, { source }) => {
      if (name === "append" && source?.to.offset === 0) write(file, crlf(head));
      return null;
    };
    truncateSync(file);
    await eventually(() => rig.appends().findLast(({ source }) => source).source.to.offset, 0).toBe(
      Buffer.byteLength(crlf(head)),
    );
    append(file, rest);
    await rig.catchUp();
    expect(shown(await rig.entries(key))).toEqual(expected);
    expect(await rig.alerts()).toEqual(["finished", "finished"]);
  });

  test("whose bad lines are repaired one by one gains what they held, and no placeholder twice", async () => {
    const { rig, key, file, lines } = await stage(makeLog);
    const done = lines.findIndex((line) => line.includes('"Done"'));
    write(file, lines.with(done, "bad one\nbad two\n").join(""));
    await rig.start();
    const before = await rig.texts(key);
    replace(file, lines.toSpliced(done, 0, "bad two\n").join(""));
    await rig.start();
    expect(before.filter((text) => text === "?")).toHaveLength(2);
    expect(await rig.texts(key)).toEqual([...before, "Done"]);
  });
});

test("a Codex thread that is rewritten loses nothing that was written after its clock was set back", async () => {
  const rig = await makeRig();
  const log = rig.codex({ meta: { history_mode: "legacy" } });
  log.prompt("One");
  log.finish("Done");
  await rig.start();
  await rig.stop();
  log.clock.at -= 600_000;
  log.prompt("Two");
  replace(log.file, readFileSync(log.file, "utf8").replace("legacy", "paginated"));
  await rig.start();
  expect(await rig.texts(log.id)).toEqual(["One", "Done", "Two"]);
});
