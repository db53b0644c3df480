import { createHash } from "node:crypto";
import type { Alert } from "@wakeline/wire";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";

/** Shorter than an alert's lease, so that no other host takes over a send that is still under way. */
export const SEND_TIMEOUT_MS = 10_000;

export class ChannelError extends Data.TaggedError("ChannelError")<{ readonly message: string }> {}

export interface Channel {
  /** Hosts that have a channel with the same id share it: one of them sends each alert. */
  readonly id: string;
  /** For people. It holds no secret part of a URL or a command. */
  readonly label: string;
  /** Whether an alert that could not be sent is tried again. */
  readonly retries: boolean;
  readonly send: (alert: Alert) => Effect.Effect<void, ChannelError>;
}

/** A hash, because a webhook's URL is its password. */
export const channelId = (kind: string, ...identity: string[]): string =>
  `${kind}:${createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 24)}`;

export const sendInTime = (channel: Channel, alert: Alert): Effect.Effect<void, ChannelError> =>
  Effect.timeoutOrElse(channel.send(alert), {
    duration: SEND_TIMEOUT_MS,
    orElse: () => new ChannelError({ message: `no answer in ${SEND_TIMEOUT_MS / 1000} s` }),
  });
