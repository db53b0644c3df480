import { describe, expect, it } from "vitest";
import { freeServices } from "../index.ts";
import {
  end,
  HOUR,
  job,
  MINUTE,
  notice,
  prompt,
  queued,
  queuedNotice,
  receipt,
  reply,
  shell,
  story,
  T0,
  turn,
  wakes,
  worker,
} from "./testing/story.ts";

const LATER = HOUR;

describe("turns", () => {
  it("finishes once, when a prompted turn has ended and settled", () => {
    const s = story().at(0, "a", prompt()).at(1000, "a", reply(), end()).until(LATER);
    expect(s.told()).toEqual(["finished 1251"]);
    expect(s.card()).toMatchObject({ status: "finished", unseen: true, waitsOn: [] });
  });

  it("waits for every agent of the project", () => {
    const s = story().at(0, "a", prompt()).at(10, "b", prompt()).at(1000, "a", end()).at(9000, "b", end());
    expect(s.until(LATER).told()).toEqual(["finished 9251"]);
  });

  it("waits for a worker at any depth, though those above it have ended", () => {
    const own = { endsWithTurn: true };
    const s = story().at(0, "a", prompt(), worker("w", own)).at(10, "a/w", turn("parent"), worker("g", own));
    s.at(20, "w/g", turn("parent")).at(30, "a/w", end()).at(40, "a", end()).until(8000);
    expect([s.status("a"), s.status("w"), s.status("g")]).toEqual(["working", "working", "working"]);
    expect(s.at(9000, "w/g", end()).until(LATER).told()).toEqual(["finished 9251"]);
  });

  it("ends a worker's turn at its receipt", () => {
    const s = story().at(0, "a", prompt()).at(10, "a/w", turn("parent"), reply());
    s.at(500, "a", worker("w"), receipt("w")).at(1000, "a", end()).until(LATER);
    expect([s.told(), s.status("w")]).toEqual([["finished 1251"], "finished"]);
  });

  it("does not reopen a worker whose log is read after its receipt", () => {
    const s = story().at(0, "a", prompt(), worker("w")).at(500, "a", receipt("w"));
    s.behind(10, "a/w", turn("parent"), reply()).caughtUp(600).at(1000, "a", end());
    expect(s.until(LATER).told()).toEqual(["finished 1251"]);
  });

  it("takes a turn that follows within the settle as the same round", () => {
    const s = story().at(0, "a", turn("goal")).at(1000, "a", end()).at(1250, "a", turn("other")).at(2000, "a", end());
    expect(s.until(LATER).told()).toEqual(["finished 2251"]);
  });
});

describe("jobs", () => {
  it("waits for the receipt, and then for the turn that it starts", () => {
    const s = story().at(0, "a", prompt(), shell("j"), end()).until(4000);
    expect(s.card()).toMatchObject({ status: "working", waitsOn: [{ kind: "shell", label: "npm test" }] });
    s.at(5000, "a", queuedNotice("j")).at(6000, "a", wakes("j")).at(7000, "a", end()).until(LATER);
    expect([s.told(), s.rounds[0].heldMs]).toEqual([["finished 7251"], 7000]);
  });

  it.each([
    ["its task id", "a", receipt("j")],
    ["its call's id", "a", receipt(undefined, "completed", { call: "call-j" })],
    ["another agent's log", "b", receipt("j")],
    ["a stop call", "a", receipt("j", "killed")],
  ])("takes a receipt by %s", (_, agent, event) => {
    const s = story().at(0, "a", prompt(), shell("j"), end()).at(5000, agent, event);
    expect(s.until(LATER).told()).toEqual(["finished 5251"]);
  });

  it("takes a receipt that comes before its launch", () => {
    const s = story().at(0, "a", prompt(), queuedNotice("j", "completed", { call: "call-j" }));
    s.at(100, "a", shell("j"), notice("j")).at(1000, "a", end());
    expect(s.until(LATER).told()).toEqual(["finished 1251"]);
  });

  it("keeps apart two sessions' shells of one id", () => {
    const s = story().at(0, "a", prompt(), shell("bash_1"), end());
    s.at(10, "b", prompt(), { ...shell("bash_1"), call: "other" }, receipt("bash_1"), end()).until(MINUTE);
    expect(s.card().waitsOn).toMatchObject([{ agent: "a@m", kind: "shell" }]);
  });

  it("takes a monitor's tick for no end", () => {
    const s = story().at(0, "a", prompt(), job("m", "monitor", { command: "./poll" }), end());
    s.at(1000, "a", queuedNotice("m", "tick"), wakes("m", "tick"), end()).at(9000, "a", wakes("m"), end());
    expect(s.until(LATER).told()).toEqual(["finished 9251"]);
  });

  it("ends a worker's turn at an interim stop, and not its jobs", () => {
    const s = story().at(0, "a", prompt(), worker("w"), end()).at(10, "a/w", turn("parent"), shell("j"));
    s.at(1000, "a", wakes("w", "interim"), end()).at(5000, "a/w", wakes("j")).at(6000, "a/w", end());
    expect(s.until(9000).told()).toEqual([]);
    expect(s.at(9000, "a", wakes("w"), end()).until(LATER).told()).toEqual(["finished 9251"]);
  });

  it("finishes after an interim stop that leaves only a service", () => {
    const s = story().at(0, "a", prompt(), worker("w"), end()).at(10, "a/w", turn("parent"), shell("j", "npm run dev"));
    expect(
      s
        .at(1000, "a", wakes("w", "interim"), end())
        .until(24 * HOUR)
        .told(),
    ).toEqual(["finished 1251"]);
  });

  it("reopens a worker that is given new work, whatever copies of its last receipt follow", () => {
    const first = { call: "call-w" };
    const s = story()
      .at(0, "a", prompt(), worker("w"))
      .at(100, "a", queuedNotice("w", "completed", first), notice("w", "completed", first));
    s.at(200, "a", worker("w", { call: "again" }), notice("w", "completed", first), end());
    expect(
      s
        .at(9000, "a", wakes("w", "completed", { call: "again" }), end())
        .until(LATER)
        .told(),
    ).toEqual(["finished 9251"]);
  });

  it("takes a child's turn end that is read before its launch", () => {
    const s = story().at(0, "a", prompt()).at(10, "a/w", turn("parent"), end("failed"));
    s.at(20, "a", worker("w", { endsWithTurn: true }), end()).until(LATER);
    expect(s.alerts).toMatchObject([{ kind: "finished", jobs: [{ label: "Worker w", name: "worker" }] }]);
  });

  it("waits for a wake-up to fire", () => {
    const s = story().at(0, "a", prompt(), job("z", "wakeup", { dueAt: T0 + MINUTE }), end());
    s.at(MINUTE, "a", receipt("z"), turn("schedule")).at(MINUTE + 1000, "a", end());
    expect(s.until(LATER).told()).toEqual(["finished 61251"]);
  });

  it("names a failed job in the finish", () => {
    const s = story()
      .at(0, "a", prompt(), shell("j", "KEY=secret pytest -x"), end())
      .at(1000, "a", wakes("j", "failed"), end());
    expect(s.until(LATER).alerts).toMatchObject([{ kind: "finished", jobs: [{ name: "pytest" }] }]);
    expect(s.card().lastRound.failedJobs).toEqual(["KEY=secret pytest -x"]);
  });

  it("lists services and untracked jobs, and waits for neither", () => {
    const s = story().at(0, "a", prompt(), shell("j", "npm run dev"), job("m", "monitor", { untracked: true }), end());
    expect(s.until(LATER).told()).toEqual(["finished 251"]);
    expect(s.card().services).toMatchObject([{ label: "npm run dev" }, { kind: "monitor" }]);
    expect(s.at(LATER, "a", queuedNotice("j", "killed")).card()).toMatchObject({ status: "finished", services: [{}] });
  });

  it("frees an open job when the person adds its pattern", () => {
    const s = story().at(0, "a", prompt(), shell("j", "./my-server --port 1"), end()).until(MINUTE);
    s.take(freeServices(s.state(), { servicePatterns: ["my-server"] }));
    expect(s.until(LATER).told()).toEqual(["finished 60251"]);
  });
});

describe("the queue", () => {
  it("waits for a queued prompt's turn, and alerts once for both", () => {
    const s = story().at(0, "a", prompt(), queued("Next")).at(1000, "a", end()).at(3000, "a", prompt("Next"));
    expect(s.at(4000, "a", end()).until(LATER).told()).toEqual(["finished 4251"]);
  });

  it("clears a notice by its task id alone", () => {
    const s = story().at(
      0,
      "a",
      prompt(),
      shell("j"),
      shell("k"),
      queuedNotice("j"),
      queuedNotice("k"),
      notice("j"),
      end(),
    );
    expect(s.at(5000, "a", wakes("k"), end()).until(LATER).told()).toEqual(["finished 5251"]);
  });

  it("clears the oldest typed prompt at a removal without content", () => {
    const s = story().at(0, "a", prompt(), queuedNotice("j"), queued("One"), queued("Two"), { type: "unqueued" });
    expect(s.state().agents[0].queue).toMatchObject([{ job: "j" }, { text: "Two" }]);
  });

  it("takes one submission for a removal and the prompt that follows it", () => {
    const s = story().at(
      0,
      "a",
      prompt(),
      queued("One"),
      queued("Two"),
      { type: "unqueued", text: "One" },
      prompt("One"),
    );
    expect(s.state().agents[0].queue).toMatchObject([{ text: "Two" }]);
  });

  it("takes a hook's late report of a submission for the prompt that it became", () => {
    const s = story().at(0, "a", prompt("Go")).at(300, "a", queued("Go")).at(1000, "a", end());
    expect(s.until(LATER).told()).toEqual(["finished 1251"]);
  });

  it("does so even when the turn has ended by then", () => {
    const s = story().at(0, "a", prompt("Go")).at(200, "a", end()).at(300, "a", queued("Go"));
    expect(s.until(LATER).told()).toEqual(["finished 451"]);
  });

  it("takes a hook's report of a submission for the turn of a stream, which shows no prompt", () => {
    const s = story({ headless: true }).at(0, "a", queued("Go")).at(100, "a", turn("prompt")).at(1000, "a", end());
    expect(s.until(LATER).told()).toEqual(["finished 1251"]);
  });
});

describe("one alert a round", () => {
  it.each(["notice", "schedule", "other"])("is not armed by a turn started by %s", (by) => {
    const s = story().at(0, "a", prompt(), end()).at(5000, "a", turn(by));
    expect(s.card().status).toBe("working");
    expect(s.at(6000, "a", end()).until(LATER).told()).toEqual(["finished 251"]);
    expect(s.card()).toMatchObject({ status: "finished", unseen: true, lastRound: { number: 1 } });
  });

  it("is not armed by a fork's copy of a finished round, however it is split", () => {
    const s = story().at(0, "a", prompt()).at(1000, "a", end()).until(5000);
    s.behind(0, "fork", prompt()).caughtUp(5000).behind(1000, "fork", end()).caughtUp(5001);
    s.at(9000, "fork", prompt("More")).at(9500, "fork", end());
    expect(s.until(LATER).told()).toEqual(["finished 1251", "finished 9751"]);
  });

  it("leaves the present round alone when older logs are read", () => {
    const s = story().at(100 * HOUR, "a", prompt());
    s.behind(0, "cut", prompt(), shell("j"))
      .behind(10, "done", prompt(), end())
      .caughtUp(100 * HOUR + 10);
    expect([s.status("cut"), s.status("done")]).toEqual(["interrupted", "finished"]);
    expect(
      s
        .at(100 * HOUR + 20, "a", end())
        .until(200 * HOUR)
        .endings(),
    ).toEqual(["finished"]);
  });

  it("arms a prompt that reaches the disk just after another agent's round closed", () => {
    const s = story().at(0, "a", prompt()).at(1000, "a", end()).until(1300);
    s.behind(990, "b", prompt()).caughtUp(1300).at(5000, "b", end());
    expect(s.until(LATER).told()).toEqual(["finished 1251", "finished 5251"]);
  });

  it("delays, and never drops, the alerts of rounds read late", () => {
    const s = story().behind(0, "a", prompt(), worker("w"), end()).behind(2000, "a", wakes("w"), end());
    s.behind(9000, "a", prompt(), end()).behind(10, "a/w", turn("parent")).behind(1900, "a/w", end());
    expect(s.caughtUp(20 * HOUR).told()).toEqual(["finished 2251", "finished 9251"]);
  });

  it("sends nothing for history from before the first run, which counts as seen", () => {
    const s = story({ alertsFrom: T0 + 5000 })
      .behind(0, "a", prompt(), end())
      .caughtUp(6000);
    expect([s.told(), s.card().status, s.card().unseen]).toEqual([[], "finished", false]);
  });

  it("is seen once the person opens the project or prompts it again", () => {
    const s = story().at(0, "a", prompt(), end()).until(1000);
    expect([s.card(0).unseen, s.card(1).unseen, s.at(2000, "b", prompt()).card(0).unseen]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("keeps its times when the sender's clock is 48 hours off", () => {
    const s = story({ skew: 48 * HOUR })
      .at(0, "a", prompt(), shell("j"), end())
      .at(1000, "a", wakes("j"), end());
    expect(s.until(LATER).told()).toEqual([`finished ${48 * HOUR + 1251}`]);
  });

  it("keeps no agent in its state once the project has been at rest", () => {
    const s = story().at(0, "a", prompt(), worker("w"), receipt("w"), end()).until(LATER);
    expect(s.state()).toMatchObject({ agents: [], jobs: [], receipts: [] });
  });
});
