import * as Schema from "effect/Schema";
import { atMostItems } from "../bounds.ts";
import { agentIdSchema, countSchema } from "../ids.ts";
import { MAX_FRAME_REQUESTS } from "../limits.ts";
import { relayErrorSchema } from "./errors.ts";

/** What a signal is about: the board, those of its changes that may call for a claim, or one agent's transcript. */
export const topicSchema = Schema.Union([Schema.Literals(["board", "claims"]), agentIdSchema]).annotate({
  identifier: "Topic",
});
export type Topic = typeof topicSchema.Type;

const id = countSchema;

/** Each is answered under its `id`, but for `cancel`. Requests start in order and may be answered in any. */
export const clientMessageSchema = Schema.Union([
  /** The first message on a socket. */
  Schema.Struct({ type: Schema.Literal("open"), id, protocol: countSchema, token: Schema.String }),
  Schema.Struct({ type: Schema.Literal("call"), id, name: Schema.String, input: Schema.optionalKey(Schema.Unknown) }),
  /** Answered once the subscription stands; `moved` follows under the same id until it is cancelled. */
  Schema.Struct({ type: Schema.Literal("watch"), id, topic: topicSchema }),
  Schema.Struct({ type: Schema.Literal("cancel"), id }),
  /** A browser cannot send a WebSocket ping. */
  Schema.Struct({ type: Schema.Literal("ping"), id }),
]).annotate({ identifier: "ClientMessage" });
export type ClientMessage = typeof clientMessageSchema.Type;

export const serverMessageSchema = Schema.Union([
  Schema.Struct({ type: Schema.Literal("answer"), id, output: Schema.Unknown }),
  Schema.Struct({ type: Schema.Literal("error"), id, error: relayErrorSchema }),
  /** Means only "read again". */
  Schema.Struct({ type: Schema.Literal("moved"), id }),
]).annotate({ identifier: "ServerMessage" });
export type ServerMessage = typeof serverMessageSchema.Type;

export const clientFrameSchema = Schema.Array(clientMessageSchema)
  .check(atMostItems(MAX_FRAME_REQUESTS))
  .annotate({ identifier: "ClientFrame" });

export const serverFrameSchema = Schema.Array(serverMessageSchema).annotate({ identifier: "ServerFrame" });
