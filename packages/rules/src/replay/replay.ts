import type { Entry, Event } from "@wakeline/wire";
import { applyFacts } from "../completion/advance.ts";
import type { Fact, Role } from "../completion/facts.ts";
import { type Advanced, emptyProject, type RuleOptions } from "../completion/state.ts";
import { EMPTY_TRANSCRIPT, foldEntries, type Stored, type TranscriptState } from "../transcript/fold.ts";

/** Logs stamped later than now still get the time that their graces need. */
const LONGEST_GRACE = 20 * 60_000;

interface Transcript extends Stored {
  role: Role;
  state: TranscriptState;
  readonly keys: Set<string>;
  readonly calls: Map<string, Entry>;
}

function emptyTranscript(): Transcript {
  const keys = new Set<string>();
  const calls = new Map<string, Entry>();
  const stored: Stored = { has: (key) => keys.has(key), entry: (key) => calls.get(key), launch: () => undefined };
  return { role: {}, state: EMPTY_TRANSCRIPT, keys, calls, ...stored };
}

/** One project's logs through the same folds as the service's, in memory and on the logs' own clock. */
export class ProjectReplay {
  readonly #transcripts = new Map<string, Transcript>();
  readonly #facts: Fact[] = [];

  add(events: readonly Event[]): void {
    let start = 0;
    for (const [index, { agent }] of events.entries()) {
      if (events[index + 1]?.agent === agent) continue;
      this.#fold(agent, events.slice(start, index + 1));
      start = index + 1;
    }
  }

  #fold(agent: string, events: readonly Event[]): void {
    const transcript = this.#transcripts.get(agent) ?? emptyTranscript();
    this.#transcripts.set(agent, transcript);
    for (const event of events) {
      if (event.type !== "agent") continue;
      const { parent = transcript.role.parent, job = transcript.role.job, headless = transcript.role.headless } = event;
      transcript.role = { parent, job, headless };
    }
    const { role, state, keys, calls } = transcript;
    const folded = foldEntries({ machine: "", role, state, events, stored: transcript });
    transcript.state = folded.state;
    for (const fact of folded.facts) {
      keys.add(fact.key);
      this.#facts.push(fact);
    }
    for (const entry of folded.entries) {
      keys.add(entry.key);
      // Only that it is a call matters here, and its texts would fill the memory.
      if (entry.kind !== "call") continue;
      const { kind, key, at, place, revision, tool, action } = entry;
      calls.set(key, { kind, key, at, place, revision, tool, action, summary: "", input: [] });
    }
  }

  /** What the rule makes of all that was added, as of `now`. */
  play(now: number, options: RuleOptions = {}): Advanced {
    const until = this.#facts.reduce((latest, fact) => Math.max(latest, fact.at + LONGEST_GRACE), now);
    return applyFacts(emptyProject(), { ...options, facts: this.#facts, now: until, senderNow: until });
  }
}
