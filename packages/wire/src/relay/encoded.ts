const encodings = new WeakMap<object, string>();

/** Gives an answer the JSON that it was built from, so that sending it costs no encoding. */
export function withJson<Answer extends object>(answer: Answer, json: string): Answer {
  encodings.set(answer, json);
  return answer;
}

/** An answer as JSON, encoded once however many readers get it. */
export function jsonOf(answer: object): string {
  let json = encodings.get(answer);
  if (json === undefined) {
    json = JSON.stringify(answer);
    encodings.set(answer, json);
  }
  return json;
}
