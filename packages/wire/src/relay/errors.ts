import * as Schema from "effect/Schema";

/** Each reason with its HTTP status, and whether the same request may succeed later. */
export const REASONS = {
  invalid: { status: 400, retry: false },
  unauthorized: { status: 401, retry: false },
  forbidden: { status: 403, retry: false },
  "not-found": { status: 404, retry: false },
  /** The source's stored position is neither the append's `from` nor its `to`. */
  "position-moved": { status: 409, retry: false },
  forgotten: { status: 410, retry: false },
  "too-large": { status: 413, retry: false },
  busy: { status: 429, retry: true },
  internal: { status: 500, retry: false },
  unavailable: { status: 503, retry: true },
} as const;
export type Reason = keyof typeof REASONS;

export class RelayError extends Schema.TaggedError<RelayError>()("RelayError", {
  reason: Schema.Literals(Object.keys(REASONS) as Reason[]),
  message: Schema.String,
}) {
  get canRetry(): boolean {
    return REASONS[this.reason].retry;
  }
}

export const relayErrorSchema = Schema.toEncoded(RelayError).annotate({ identifier: "RelayError" });
