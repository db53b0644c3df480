/** JSON, as text or as its UTF-8. */
export type Json = string | Uint8Array;

const encodings = new WeakMap<object, Json>();

/** Gives an answer the JSON that it was built from, so that sending it costs no encoding. */
export function withJson<Answer extends object>(answer: Answer, json: Json): Answer {
  encodings.set(answer, json);
  return answer;
}

/** An answer as JSON, encoded once however many readers get it. */
export function jsonOf(answer: object): Json {
  let json = encodings.get(answer);
  if (json === undefined) {
    json = JSON.stringify(answer);
    encodings.set(answer, json);
  }
  return json;
}
