/** JSON in parts, each text or UTF-8. */
export type Json = readonly (string | Uint8Array)[];

// A hidden field, since a WeakMap would keep every page's bytes alive through one more collection.
const ENCODED = Symbol("json");

/** Gives an answer the JSON that it was built from, so that sending it costs no encoding. */
export const withJson = <Answer extends object>(answer: Answer, ...json: Json): Answer =>
  Object.defineProperty(answer, ENCODED, { value: json });

/** An answer as JSON, encoded once however many readers get it. */
export const jsonOf = (answer: object): Json =>
  (answer as { [ENCODED]?: Json })[ENCODED] ?? jsonOf(withJson(answer, JSON.stringify(answer)));
