import * as Schema from "effect/Schema";
import { searchAnswerSchema, searchRequestSchema, searchTextSchema } from "../archive/search.ts";
import { diagnosisSchema, forgetAnswerSchema, forgetRequestSchema } from "../archive/upkeep.ts";
import { usageRequestSchema, usageRowSchema } from "../archive/usage.ts";
import { alertSchema } from "../board/alert.ts";
import { boardNowAnswerSchema, logFolderSchema } from "../board/card.ts";
import {
  agentIdSchema,
  countSchema,
  cursorSchema,
  instantSchema,
  keySchema,
  machineSchema,
  projectIdSchema,
  wakeInSchema,
} from "../ids.ts";
import { entrySchema } from "../transcript/entry.ts";
import { agentSummarySchema, transcriptNowAnswerSchema, transcriptNowRequestSchema } from "../transcript/page.ts";
import { appendSchema, positionSchema, sourceSummarySchema } from "./append.ts";
import { scopeSchema, type TokenScope, tokenSummarySchema } from "./tokens.ts";

const { Struct, optional } = Schema;
const nothing = Struct({});
const machine = optional(machineSchema);
const boardRequest = Struct({
  cursor: optional(cursorSchema),
  /** For a sender of alerts: no cards, and no news but what bears on `claim`. */
  claimsOnly: optional(Schema.Boolean),
});

const call = <Input extends Schema.Codec<unknown>, Output extends Schema.Codec<unknown>>(definition: {
  about: string;
  scope: TokenScope;
  input: Input;
  output: Output;
}) => definition;

/** Every call of the relay. Each is a request on the socket, and `POST /v1/NAME` with its input as the body. */
export const CALLS = {
  hello: call({
    about: "A host introduces itself. Its machine is online while the socket lives, and behind until `caughtUp`.",
    scope: "machine",
    input: Struct({
      machine,
      /** The host's clock, and the moment on it at which it started. Older history alerts nobody on a first run. */
      now: instantSchema,
      startedAt: instantSchema,
      folders: Schema.Array(logFolderSchema),
      servicePatterns: Schema.Array(keySchema),
      /** Ids of its alert channels. A channel gets the alerts recorded after it was first named. */
      channels: Schema.Array(keySchema),
    }),
    output: Struct({ machine: machineSchema }),
  }),
  caughtUp: call({
    about: "The host has sent all that is recent in its logs. Projects that it left behind are brought up to date.",
    scope: "machine",
    input: Struct({ machine, now: instantSchema, folders: optional(Schema.Array(logFolderSchema)) }),
    output: nothing,
  }),
  sourcesNow: call({
    about: "How far each of the machine's sources has been read.",
    scope: "machine",
    input: Struct({ machine }),
    output: Struct({ sources: Schema.Array(sourceSummarySchema) }),
  }),
  positionNow: call({
    about: "One source's position, with its reader's state.",
    scope: "machine",
    input: Struct({ machine, source: keySchema }),
    output: Struct({ position: optional(positionSchema) }),
  }),
  append: call({
    about: "Commits events, the state they change and their source's position. Sending it again changes nothing.",
    scope: "machine",
    input: appendSchema,
    output: Struct({ machine: machineSchema }),
  }),
  claimAlerts: call({
    about: "Records what has fallen due, and leases the alerts that wait for these channels.",
    scope: "machine",
    input: Struct({ machine, channels: Schema.Array(keySchema) }),
    output: Struct({
      claims: Schema.Array(Struct({ channel: keySchema, alert: alertSchema })),
      /** When a lease runs out or a retry is due. */
      wakeIn: optional(wakeInSchema),
    }),
  }),
  acknowledgeAlert: call({
    about: "Ends a lease. An alert that was not sent can be claimed again after a pause that grows.",
    scope: "machine",
    input: Struct({ alert: keySchema, channel: keySchema, sent: Schema.Boolean }),
    output: nothing,
  }),
  transcriptNow: call({
    about: "A page of a transcript, at once.",
    scope: "read",
    input: transcriptNowRequestSchema,
    output: transcriptNowAnswerSchema,
  }),
  transcriptSaid: call({
    about: "`transcriptNow`, held for up to 20 s while the page holds. With `follow`, an ended agent's is held too.",
    scope: "read",
    input: Struct({ ...transcriptNowRequestSchema.fields, follow: optional(Schema.Boolean) }),
    output: transcriptNowAnswerSchema,
  }),
  entryNow: call({
    about: "One entry, with its large outputs and images.",
    scope: "read",
    input: Struct({ agent: agentIdSchema, place: countSchema }),
    output: entrySchema,
  }),
  boardNow: call({
    about: "The project cards that changed since the cursor, at once.",
    scope: "read",
    input: boardRequest,
    output: boardNowAnswerSchema,
  }),
  boardSaid: call({
    about: "`boardNow`, held for up to 20 s while nothing changes.",
    scope: "read",
    input: boardRequest,
    output: boardNowAnswerSchema,
  }),
  agentsNow: call({
    about: "Agents and workers, most recently active first: of a project, of a parent, or whose id has a prefix.",
    scope: "read",
    input: Struct({
      project: optional(projectIdSchema),
      parent: optional(agentIdSchema),
      prefix: optional(keySchema),
      limit: optional(Schema.Int.check(Schema.isGreaterThan(0, { expected: "a positive number" }))),
    }),
    output: Struct({ agents: Schema.Array(agentSummarySchema) }),
  }),
  markSeen: call({
    about: "The person has looked at the project, up to and including this round.",
    scope: "view",
    input: Struct({ project: projectIdSchema, round: countSchema }),
    output: nothing,
  }),
  find: call({
    about: "The places of a transcript's entries that hold the text, in any case, large outputs included.",
    scope: "read",
    input: Struct({ agent: agentIdSchema, text: searchTextSchema }),
    output: Struct({ places: Schema.Array(countSchema) }),
  }),
  search: call({
    about: "Searches all transcripts.",
    scope: "read",
    input: searchRequestSchema,
    output: searchAnswerSchema,
  }),
  usage: call({
    about: "Token totals.",
    scope: "read",
    input: usageRequestSchema,
    output: Struct({ rows: Schema.Array(usageRowSchema) }),
  }),
  diagnose: call({
    about: "What the store holds, and what its readers could not read.",
    scope: "read",
    input: nothing,
    output: diagnosisSchema,
  }),
  forget: call({
    about: "Deletes transcripts for good, or previews that.",
    scope: "admin",
    input: forgetRequestSchema,
    output: forgetAnswerSchema,
  }),
  createToken: call({
    about: "Makes a token. Its secret is shown this once.",
    scope: "admin",
    input: Struct({ name: keySchema, scope: scopeSchema, machine }),
    output: Struct({ token: tokenSummarySchema, secret: Schema.String }),
  }),
  listTokens: call({
    about: "The tokens in use.",
    scope: "admin",
    input: nothing,
    output: Struct({ tokens: Schema.Array(tokenSummarySchema) }),
  }),
  revokeToken: call({
    about: "Revokes a token, by id or name, and closes its sockets.",
    scope: "admin",
    input: Struct({ token: keySchema }),
    output: nothing,
  }),
};

export type CallName = keyof typeof CALLS;
export type Input<Name extends CallName> = (typeof CALLS)[Name]["input"]["Type"];
export type Output<Name extends CallName> = (typeof CALLS)[Name]["output"]["Type"];

/** The calls that wait. `readUntilSaid` answers them, in front of a relay that answers all others at once. */
export type HeldCallName = "transcriptSaid" | "boardSaid";
