import { type ClientMessage, clientMessageSchema, countSchema, MAX_FRAME_REQUESTS, RelayError } from "@wakeline/wire";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { decode, parseJson } from "./decode.ts";

/** A message that is wrong but has an id fails alone. */
export type Received = ClientMessage | { readonly type: "invalid"; readonly id: number; readonly error: RelayError };

const hasId = Schema.is(Schema.Struct({ id: countSchema }));
const refuse = (reason: RelayError["reason"], message: string) => Result.fail(new RelayError({ reason, message }));

/** Fails where there is no id to answer under, which ends the socket. */
export const decodeFrame = (bytes: Uint8Array): Result.Result<Received[], RelayError> =>
  Result.flatMap(parseJson(bytes), (frame) => {
    if (!Array.isArray(frame)) return refuse("invalid", "A frame must be an array of messages.");
    if (frame.length > MAX_FRAME_REQUESTS) {
      return refuse("too-large", `A frame may hold at most ${MAX_FRAME_REQUESTS} messages.`);
    }
    const messages: Received[] = [];
    for (const value of frame) {
      const message = decode(clientMessageSchema, value, "message");
      if (Result.isSuccess(message)) messages.push(message.success);
      else if (hasId(value)) messages.push({ type: "invalid", id: value.id, error: message.failure });
      else return refuse("invalid", "Each message must be an object with a whole number as its id.");
    }
    return Result.succeed(messages);
  });
