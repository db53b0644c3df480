import { useEffect } from "react";
import { countSignals, needsPerson } from "../board/signal.ts";
import { useSession } from "../link/session.ts";
import { WAKE_PATH } from "./logo.tsx";
import { createStore, usePart, useStore } from "./store.ts";

const pageTitle = createStore("");

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    pageTitle.set(title ?? "");
    return () => pageTitle.set("");
  }, [title]);
}

function iconOf(waiting: number, colour: string): string {
  const face =
    waiting === 0
      ? `<rect width="32" height="32" rx="8" fill="#1b1f27"/><path d="${WAKE_PATH}" fill="none" stroke="${colour}" stroke-width="3" stroke-linecap="round"/>`
      : `<rect x="1" y="1" width="30" height="30" rx="8" fill="${colour}" stroke="#1b1f27" stroke-width="2"/><text x="16" y="24" font-family="sans-serif" font-size="22" font-weight="700" text-anchor="middle" fill="#1b1f27">${waiting > 9 ? "9+" : waiting}</text>`;
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${face}</svg>`)}`;
}

/** The tab's title and icon count the projects that wait for the person. */
export function Tab() {
  const { board } = useSession();
  const page = useStore(pageTitle);
  const waiting = usePart(board, ({ cards }) => [...cards.values()].filter(needsPerson).length);
  const colour = usePart(board, ({ cards }) => {
    const counts = countSignals(cards.values());
    if (counts["needs-input"] > 0) return "#f5b544";
    return waiting === 0 && counts.working > 0 ? "#6aa8ff" : "#ffffff";
  });
  useEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${page ? `${page} · ` : ""}Wakeline`;
  }, [page, waiting]);
  useEffect(() => {
    document.querySelector("link[rel=icon]")?.setAttribute("href", iconOf(waiting, colour));
  }, [waiting, colour]);
  return null;
}
