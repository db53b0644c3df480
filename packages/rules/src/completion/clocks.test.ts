import { expect, it } from "vitest";
import { end, HOUR, prompt, queuedNotice, SECOND, shell, story, wakes } from "./testing/story.ts";

/** A story whose appends arrive `skew` ms after they were sent, as the service's clock has it. */
function delayed() {
  const options = { skew: 0 };
  const told = story(options);
  const after = (skew) => {
    options.skew = skew;
    return told;
  };
  return { told, after };
}

it("keeps rounds apart whose appends were held up and arrive together", () => {
  const { told, after } = delayed();
  after(0).at(0, "a", prompt());
  after(24 * SECOND).at(SECOND, "a", end());
  after(17 * SECOND).at(8 * SECOND, "a", prompt());
  after(16 * SECOND).at(9 * SECOND, "a", end());
  after(0)
    .at(26 * SECOND, "a", prompt(), end())
    .until(27 * SECOND);
  expect(told.endings()).toEqual(["finished", "finished", "finished"]);
});

it("drops no notice whose turn was only held up on its way", () => {
  const { told, after } = delayed();
  after(0).at(0, "a", prompt(), shell("s"), end()).at(SECOND, "a", queuedNotice("s"));
  after(25 * SECOND).at(SECOND + 10, "a", wakes("s"));
  expect(told.alerts).toEqual([]);
  after(0)
    .at(30 * SECOND, "a", end())
    .until(31 * SECOND);
  expect(told.alerts).toMatchObject([{ kind: "finished", durationMs: 30 * SECOND }]);
});

it("finishes on time after the machine's clock is set back", () => {
  const told = story()
    .at(2 * HOUR, "a", prompt())
    .at(0, "a", end())
    .until(SECOND);
  expect(told.told()).toEqual(["finished 251"]);
});

it("keeps rounds apart that were written either side of a clock's being set back, and sent together", () => {
  const told = story()
    .behind(HOUR, "a", prompt(), end())
    .behind(HOUR + 10 * SECOND, "a", prompt())
    .behind(0, "a", end())
    .behind(10 * SECOND, "a", prompt(), end());
  expect(told.caughtUp(20 * SECOND).endings()).toEqual(["finished", "finished", "finished"]);
});

it("keeps rounds apart that were written after a clock was set back, and sent much later", () => {
  const told = story()
    .at(2 * HOUR, "a", prompt())
    .behind(0, "a", end())
    .behind(SECOND, "a", prompt(), end());
  expect(told.caughtUp(30 * SECOND).told()).toEqual(["finished 251", "finished 1251"]);
});

it("keeps rounds apart that come after the project has been advanced past them", () => {
  const told = story()
    .at(0, "a", prompt())
    .until(30 * SECOND);
  told.behind(SECOND, "a", end()).caughtUp(30 * SECOND);
  told.behind(8 * SECOND, "a", prompt(), end()).caughtUp(30 * SECOND);
  expect(told.told()).toEqual(["finished 1251", "finished 8251"]);
});

it("keeps rounds apart that were unsent when their sender's clock was set forward", () => {
  const { told, after } = delayed();
  told
    .at(0, "a", prompt())
    .behind(SECOND, "a", end())
    .behind(8 * SECOND, "a", prompt(), end());
  after(-HOUR).caughtUp(HOUR + 20 * SECOND);
  expect(told.endings()).toEqual(["finished", "finished"]);
});

it("keeps two rounds apart when the clock was set back between them", () => {
  const told = story().behind(HOUR, "a", prompt(), end());
  told.behind(0, "a", prompt(), end()).caughtUp(10 * SECOND);
  expect(told.endings()).toEqual(["finished", "finished"]);
});

it("keeps rounds apart whose appends were held up while their sender's clock was set", () => {
  const { told, after } = delayed();
  after(0).at(2 * HOUR, "a", prompt());
  after(8 * SECOND).at(2 * HOUR + SECOND, "a", end());
  after(HOUR + SECOND)
    .at(HOUR + 8 * SECOND, "a", prompt(), end())
    .until(HOUR + 9 * SECOND);
  expect(told.endings()).toEqual(["finished", "finished"]);
});
