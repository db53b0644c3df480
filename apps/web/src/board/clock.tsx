import { ago, dateAndTime, minutes } from "../language/formats.ts";
import { useText } from "../language/text.ts";
import { createStore, usePart } from "../shell/store.ts";

/**
 * The service's clock, as of the board's last answer. The browser's own clock may be wrong, and the board is answered
 * at least every 20 s, which is often enough for times that are shown in minutes.
 */
export const serviceNow = createStore(0);

export function Ago({ at }: { at: number }) {
  const text = useText();
  const label = usePart(serviceNow, (now) => (now === 0 ? "" : ago(text, at, now)));
  return (
    <time dateTime={new Date(at).toISOString()} title={dateAndTime(text, at)}>
      {label}
    </time>
  );
}

export function Elapsed({ since }: { since: number }) {
  const text = useText();
  return <span className="elapsed">{usePart(serviceNow, (now) => minutes(text, now - since))}</span>;
}
