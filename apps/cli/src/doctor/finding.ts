export interface Finding {
  readonly area: "settings" | "logs" | "hooks" | "channels" | "service" | "machines" | "database" | "agents";
  /** A `note` is worth knowing, and breaks nothing. */
  readonly level: "ok" | "note" | "problem";
  readonly text: string;
  readonly fix?: string;
}

export const findingsIn = (area: Finding["area"]) => ({
  ok: (text: string): Finding => ({ area, level: "ok", text }),
  note: (text: string, fix: string): Finding => ({ area, level: "note", text, fix }),
  problem: (text: string, fix: string): Finding => ({ area, level: "problem", text, fix }),
});

const LISTED = 5;

export const some = (items: readonly string[]): string =>
  items.slice(0, LISTED).join(", ") + (items.length > LISTED ? ` and ${items.length - LISTED} more` : "");
