import { terminalJson } from "@wakeline/view";
import type { TranscriptNowAnswer } from "@wakeline/wire";

/** Pages as lines of JSON. With `changes`, an entry that was printed is printed again at each new revision. */
export function jsonPrinter({ changes }: { changes: boolean }): (page: TranscriptNowAnswer) => string {
  let [first, last] = [Number.POSITIVE_INFINITY, -1];
  return ({ entries, startOver }) => {
    if (startOver) [first, last] = [Number.POSITIVE_INFINITY, -1];
    let text = "";
    for (const entry of entries) {
      if (entry.place > last) [first, last] = [Math.min(first, entry.place), entry.place];
      else if (!changes || entry.place < first) continue;
      text += `${terminalJson(entry)}\n`;
    }
    return text;
  };
}
