import type { ReactNode } from "react";
import { Link } from "wouter";
import { useText } from "../language/text.ts";

/** Fills a page or a pane that has nothing else to show. */
export function Notice({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="notice" role="status">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Missing({ title }: { title: string }) {
  const text = useText();
  return (
    <Notice title={title}>
      <Link className="button" href="/">
        {text.backToBoard}
      </Link>
    </Notice>
  );
}
