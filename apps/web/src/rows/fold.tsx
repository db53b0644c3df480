import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { usePart } from "../shell/store.ts";
import { setOpened, useRowHost } from "./host.ts";

interface FoldProps {
  place: number;
  line: ReactNode;
  /** With none, the line does not open. */
  children?: ReactNode;
}

/** One line that opens. Its content costs nothing until it does. */
export function Fold({ place, line, children }: FoldProps) {
  const host = useRowHost();
  const open = usePart(host.opened, (places) => places.has(place));
  if (!children) return <div className="line">{line}</div>;
  return (
    <details className="fold" open={open} onToggle={(event) => setOpened(host.opened, place, event.currentTarget.open)}>
      <summary className="line">
        {line}
        <ChevronRight className="chevron" />
      </summary>
      {(open || host.inert) && <div className="fold-body">{children}</div>}
    </details>
  );
}
