import * as Schema from "effect/Schema";
import { instantSchema, keySchema, pathSchema } from "../ids.ts";
import {
  callFields,
  diffSchema,
  jobKindSchema,
  jobStatusSchema,
  noteFields,
  outcomeSchema,
  planFields,
  promptFields,
  resultFields,
  tokensSchema,
} from "./content.ts";

const optionalKey = Schema.optional(keySchema);
const optionalText = Schema.optional(Schema.String);
const flag = Schema.optional(Schema.Boolean);

const event = <Type extends string, Fields extends Schema.Struct.Fields>(type: Type, fields: Fields) =>
  Schema.Struct({
    type: Schema.Literal(type),
    /** The agent's key on its machine. */
    agent: keySchema,
    /** Unique in the agent, and the same each time its record is read, so that a repeat changes nothing. */
    key: keySchema,
    /** On the sender's clock. */
    at: instantSchema,
    ...fields,
  }).annotate({ identifier: `${type.charAt(0).toUpperCase()}${type.slice(1)}Event` });

/** A receipt names its job by task id, by the launching call's id, or by both. */
const receipt = { job: optionalKey, call: optionalKey, status: jobStatusSchema, summary: optionalText };

export const eventSchema = Schema.Union([
  /** Describes an agent, before its other events. A later one fills in or replaces the fields that it has. */
  event("agent", {
    /** `claude`, `codex`, or the name of a program of one's own. */
    program: keySchema,
    version: optionalText,
    cwd: Schema.optional(pathSchema),
    branch: optionalText,
    /** Nobody is at the keyboard: `claude -p`, `codex exec`. */
    headless: flag,
    /** Read from a log: it is listed from its first prompt or turn, and is never `starting`. */
    observed: flag,
    /** For a worker: its parent's key, its task id and the call that started it. */
    parent: optionalKey,
    job: optionalKey,
    call: optionalKey,
  }),
  /** May name an agent that is not known yet. A name from the person wins; otherwise the last does. */
  event("title", { title: Schema.String, by: Schema.Literals(["person", "agent"]) }),
  /** `key` is the model response's id. It counts once on a machine, at the largest figures seen. */
  event("usage", { model: keySchema, tokens: tokensSchema }),
  /** A record of a type that the reader does not know. It is counted and changes nothing. */
  event("unknown", { record: keySchema }),

  // What a reader sees.
  event("prompt", promptFields),
  event("reply", { text: Schema.String }),
  /** More text of a reply that is still being written. The next reply or turn end clears it. */
  event("draft", { text: Schema.String }),
  event("thinking", { text: Schema.String }),
  /** `key` is the call's id. */
  event("call", callFields),
  /** A later result of the same call replaces an earlier one; its diffs replace the call's. */
  event("result", { call: keySchema, ...resultFields, diffs: Schema.optional(Schema.Array(diffSchema)) }),
  event("plan", planFields),
  event("note", noteFields),

  // What the completion rule needs.
  /**
   * `prompt` (typed, or given to a headless run) and `goal` (set by the person) arm a top-level agent. During an open
   * turn it carries that turn on. `notice` is followed by the `notice` events that caused it.
   */
  event("turnStarted", { by: Schema.Literals(["prompt", "goal", "notice", "schedule", "parent", "other"]) }),
  /** Closing text in a log that may mark no turn end. Anything that the agent does next takes it back. */
  event("turnClosing", {}),
  event("turnEnded", { outcome: outcomeSchema, error: optionalText }),
  /** Ends with the result of `call`, or without one at the agent's next result; or with `inputGiven` or the turn. */
  event("inputNeeded", { need: Schema.Literals(["question", "permission"]), call: optionalKey }),
  event("inputGiven", {}),
  /** Background work begins, or a finished worker is given new work. A foreground worker is reported too. */
  event("jobStarted", {
    job: keySchema,
    call: optionalKey,
    kind: jobKindSchema,
    /** As written. */
    command: optionalText,
    description: optionalText,
    /** A persistent monitor, a recurring schedule or a shell session: listed, and never waited for. */
    untracked: flag,
    /** When a wake-up is due. */
    dueAt: Schema.optional(instantSchema),
    /** The worker's agent key. */
    worker: optionalKey,
    /** The worker's own turn end is the job's receipt: its parent's log may never show one. */
    endsWithTurn: flag,
  }),
  /** A receipt that wakes nobody: a stop call's result, a polled status, a foreground result, a wake-up firing. */
  event("jobEnded", receipt),
  /** A receipt that waits for a turn to take it up. */
  event("noticeQueued", receipt),
  /** A receipt that has reached the agent, at the start of a turn or in the middle of one. */
  event("notice", { ...receipt, report: optionalText }),
  /** A submission that waits for a turn. A `prompt` with the same text, or else the next prompted turn, takes it. */
  event("promptQueued", { text: Schema.String, from: Schema.Literals(["person", "schedule"]) }),
  /** Something left the queue: the notice of `job`, the prompt with `text`, or with neither the oldest typed prompt. */
  event("unqueued", { job: optionalKey, text: optionalText }),
  /**
   * What the host can prove of the agent's process. `idle` is steady, and only where idle means no work at all.
   * `unknown` takes an earlier `alive` back.
   */
  event("process", { state: Schema.Literals(["alive", "idle", "gone", "unknown"]) }),
  /** The agent's log was deleted or cut, so what it would have said next is unknown. */
  event("historyLost", {}),
]).annotate({ identifier: "Event" });

export type Event = typeof eventSchema.Type;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
