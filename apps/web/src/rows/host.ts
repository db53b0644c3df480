import type { AgentId, Entry } from "@wakeline/wire";
import { type ComponentType, createContext, type ReactNode, use, useEffect, useState } from "react";
import type { Token } from "../content/highlight.ts";
import { createStore, type Store } from "../shell/store.ts";

/** What rows need from the place where they are drawn: the pane, the gallery or an exported file. */
export interface RowHost {
  /** The places of the open rows. It outlives a row that scrolls out of sight. */
  readonly opened: Store<ReadonlySet<number>>;
  /** No script will run, so a folded row must hold its content already. */
  readonly inert?: boolean;
  /** The project's folder, which a call's line need not repeat. */
  readonly folder?: string;
  readonly highlight?: (code: string, language: string) => Token[] | Promise<Token[] | undefined> | undefined;
  readonly fetchWhole?: (entry: Entry) => Promise<Entry>;
  readonly agentHref?: (agent: AgentId) => string | undefined;
  readonly entryHref?: (place: number) => string;
  readonly Link: "a" | ComponentType<{ href: string; className?: string; children: ReactNode }>;
  readonly Copy?: ComponentType<{ value: string }>;
}

export const plainHost = (): RowHost => ({ opened: createStore<ReadonlySet<number>>(new Set()), Link: "a" });

export const RowHostContext = createContext(plainHost());
export const useRowHost = () => use(RowHostContext);

export function setOpened(opened: RowHost["opened"], place: number, open: boolean): void {
  if (opened.get().has(place) === open) return;
  const next = new Set(opened.get());
  if (open) next.add(place);
  else next.delete(place);
  opened.set(next);
}

/** An entry as the page had it, and then with its large outputs and images. It stays `clipped` until those come. */
export function useWhole<Shown extends Entry>(entry: Shown): Shown {
  const { fetchWhole } = useRowHost();
  const [whole, setWhole] = useState<Entry>();
  useEffect(() => {
    if (!entry.clipped || !fetchWhole) return;
    let wanted = true;
    fetchWhole(entry).then(
      (found) => wanted && setWhole(found),
      () => setWhole(undefined),
    );
    return () => {
      wanted = false;
    };
  }, [entry, fetchWhole]);
  return whole?.place === entry.place && whole.revision >= entry.revision ? (whole as Shown) : entry;
}
