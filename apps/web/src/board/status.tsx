import type { ProjectCard, Status } from "@wakeline/wire";
import { Check, CircleDashed, CircleDot, CirclePause, CircleX, Hand, Sparkle } from "lucide-react";
import { useText } from "../language/text.ts";
import { signalOf } from "./signal.ts";

type Shown = Status | "waiting";

/** Each state has a shape of its own, so that none is told by colour alone. */
const ICONS = {
  starting: CircleDashed,
  working: CircleDot,
  "needs-input": Hand,
  waiting: Sparkle,
  finished: Check,
  interrupted: CirclePause,
  failed: CircleX,
};

export const shownStatus = (card: ProjectCard): Shown => (signalOf(card) === "waiting" ? "waiting" : card.status);

export function StatusLabel({ status, count }: { status: Shown; count?: number }) {
  const Icon = ICONS[status];
  return (
    <span className="status" data-status={status}>
      <Icon />
      {useText().status[status]}
      {count !== undefined && <b>{count}</b>}
    </span>
  );
}

export function StatusIcon({ status }: { status: Shown }) {
  const Icon = ICONS[status];
  const label = useText().status[status];
  return (
    <span className="status" data-status={status} role="img" aria-label={label} title={label}>
      <Icon />
    </span>
  );
}
