import type { Alert } from "@wakeline/wire";

const LINE_CHARS = 300;

const HEADLINES = { finished: "finished", failed: "failed", "needs-input": "needs you", stalled: "is stalled" };

function line(text: string): string {
  const characters = Array.from(text.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ").trim());
  return characters.length > LINE_CHARS ? `${characters.slice(0, LINE_CHARS - 1).join("")}…` : characters.join("");
}

function took(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes === 0) return `${Math.round(ms / 1000)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function sentenceOf({ kind, need, durationMs, jobs, text }: Alert): string {
  const named = (text?.jobs ?? jobs).join(", ");
  switch (kind) {
    case "finished":
      return `Done in ${took(durationMs)}.${named && ` Failed along the way: ${named}.`}`;
    case "failed":
      return `An error ended the work after ${took(durationMs)}.`;
    case "needs-input":
      return need === "question" ? "An agent has a question." : "An agent asks for permission.";
    case "stalled":
      return `Only background commands are still running${named && `: ${named}`}.`;
  }
}

/** An alert as a person reads it, in plain text with no control characters but the body's line ends. */
export function wordingOf(alert: Alert): { title: string; body: string } {
  const { project, text, kind } = alert;
  const lines = [sentenceOf(alert), text?.title, text?.message, `${project.path} on ${project.machine}`];
  return {
    title: line(`${project.name} ${HEADLINES[kind]}`),
    body: lines.flatMap((each) => (each ? [line(each)] : [])).join("\n"),
  };
}
