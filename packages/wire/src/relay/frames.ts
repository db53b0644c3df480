import * as Schema from "effect/Schema";
import { agentIdSchema, countSchema } from "../ids.ts";
import { MAX_FRAME_REQUESTS } from "../limits.ts";
import { relayErrorSchema } from "./errors.ts";

/** What a signal is about: the board, those of its changes that may call for a claim, or one agent's transcript. */
export const topicSchema = Schema.Union(Schema.Literal("board", "claims"), agentIdSchema).annotations({
  identifier: "Topic",
});
export type Topic = typeof topicSchema.Type;

const id = countSchema;

/** Each is answered under its `id`, but for `cancel`. Requests start in order and may be answered in any. */
export const clientMessageSchema = Schema.Union(
  /** The first message on a socket. */
  Schema.Struct({ type: Schema.Literal("open"), id, protocol: countSchema, token: Schema.String }),
  Schema.Struct({ type: Schema.Literal("call"), id, name: Schema.String, input: Schema.Unknown }),
  /** Answered once the subscription stands; `moved` follows under the same id until it is cancelled. */
  Schema.Struct({ type: Schema.Literal("watch"), id, topic: topicSchema }),
  Schema.Struct({ type: Schema.Literal("cancel"), id }),
  /** A browser cannot send a WebSocket ping. */
  Schema.Struct({ type: Schema.Literal("ping"), id }),
).annotations({ identifier: "ClientMessage" });
export type ClientMessage = typeof clientMessageSchema.Type;

export const serverMessageSchema = Schema.Union(
  Schema.Struct({ type: Schema.Literal("answer"), id, output: Schema.Unknown }),
  Schema.Struct({ type: Schema.Literal("error"), id, error: relayErrorSchema }),
  /** Means only "read again". */
  Schema.Struct({ type: Schema.Literal("moved"), id }),
).annotations({ identifier: "ServerMessage" });
export type ServerMessage = typeof serverMessageSchema.Type;

export const clientFrameSchema = Schema.Array(clientMessageSchema)
  .pipe(Schema.maxItems(MAX_FRAME_REQUESTS))
  .annotations({ identifier: "ClientFrame" });

export const serverFrameSchema = Schema.Array(serverMessageSchema).annotations({ identifier: "ServerFrame" });
