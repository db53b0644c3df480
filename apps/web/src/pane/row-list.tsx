import { stripControls } from "@wakeline/view";
import { ArrowDown, Clock } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import { isAtWork } from "../board/signal.ts";
import { StatusLabel } from "../board/status.tsx";
import { Markdown } from "../content/markdown.tsx";
import { useText } from "../language/text.ts";
import { plainHost, RowHostContext, setOpened, useRowHost } from "../rows/host.ts";
import { RowView } from "../rows/row.tsx";
import { useKeys } from "../shell/keys.ts";
import { useStore } from "../shell/store.ts";
import type { Feed } from "./feed.ts";
import { markMatches } from "./marks.ts";
import { usePinned } from "./use-pinned.ts";

/** An entry to show, and the text to mark. A new object shows it anew. */
export interface Target {
  readonly place: number | undefined;
  readonly text: string;
}

/** A draft changes with every token, so its code is not highlighted until it is a reply. */
const PLAIN_HOST = plainHost();

const TOP_PX = 36;
const TYPICAL_ROW_PX = 44;
/** Rows are drawn this far beyond what is in sight. */
const BUFFER_PX = 600;
/** The next older page is asked for this far from the top, so that it is mostly there in time. */
const LOAD_WITHIN_PX = 1500;
/** A target sits this far down, with what led to it in sight. */
const CONTEXT_PX = 120;
/** Places count an agent's changes, so this reaches at most that many entries further back than a target. */
const CONTEXT_PLACES = 20;
/** How long the list goes on correcting a jump while it measures rows. */
const JUMP_SETTLES_MS = 200;

/** The rows in sight, and the buffer above them. */
function drawnRows({ scrollOffset, viewportSize, findItemIndex }: VirtualizerHandle): number[] {
  const first = findItemIndex(scrollOffset - BUFFER_PX);
  return Array.from({ length: findItemIndex(scrollOffset + viewportSize) - first + 1 }, (_, step) => first + step);
}

export function RowList({ feed, target }: { feed: Feed; target: Target }) {
  const text = useText();
  const { opened } = useRowHost();
  const { page, older, prepended } = useStore(feed.state);
  const { transcript } = feed;
  const scroller = useRef<HTMLElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const unfolded = useRef<number>(undefined);
  const { pinned, away, setPinned } = usePinned(scroller);
  const [reached, setReached] = useState<Target>();
  const [stepped, setStepped] = useState<number>();

  const loadIfNearTop = () => {
    const element = scroller.current;
    if (!element || !feed.state.get().older) return;
    const top = pinned.current ? element.scrollHeight - element.clientHeight : element.scrollTop;
    if (top < LOAD_WITHIN_PX) void feed.loadOlder();
  };

  useEffect(() => {
    const { place } = target;
    if (place === undefined) return setReached(target);
    let wanted = true;
    void feed.loadOlder(place - CONTEXT_PLACES).then(() => {
      if (!wanted) return;
      setReached(target);
      const index = feed.transcript.rowIndexOf(place);
      const row = feed.transcript.rows[index ?? -1];
      if (index === undefined || !row) return;
      setPinned(false);
      // Stepping through matches leaves no trail of open rows.
      if (unfolded.current !== undefined) setOpened(opened, unfolded.current, false);
      unfolded.current = opened.get().has(row.place) ? undefined : row.place;
      setOpened(opened, row.place, true);
      list.current?.scrollToIndex(index, { offset: -CONTEXT_PX });
    });
    return () => {
      wanted = false;
    };
  }, [feed, opened, target, setPinned]);

  useEffect(() => {
    const element = scroller.current;
    if (!element || reached !== target || !reached.text) return;
    return markMatches(element, { ...reached, afterMs: JUMP_SETTLES_MS });
  }, [reached, target]);

  // Runs after every change: a page may draw too few rows to scroll.
  useEffect(() => {
    const frame = requestAnimationFrame(loadIfNearTop);
    return () => cancelAnimationFrame(frame);
  });

  useLayoutEffect(() => {
    if (document.activeElement === document.body) scroller.current?.focus({ preventScroll: true, focusVisible: false });
  }, []);

  useEffect(() => {
    if (stepped === undefined) return;
    // A row is hidden, and takes no focus, until the list has measured it.
    let frame = requestAnimationFrame(function focus() {
      const row = scroller.current?.querySelector<HTMLElement>(`.row[data-place="${stepped}"]`);
      const element = row?.querySelector("summary") ?? row;
      element?.focus({ preventScroll: true });
      if (element && element !== document.activeElement) frame = requestAnimationFrame(focus);
    });
    return () => cancelAnimationFrame(frame);
  }, [stepped]);

  const indexOf = (place: number | undefined) => (place === undefined ? undefined : transcript.rowIndexOf(place));
  const steppedIndex = indexOf(stepped);
  const currentIndex = indexOf(reached?.place);
  // The list drops its buffer above while it moves down, and would draw those rows anew after every append.
  const kept = list.current && pinned.current && !prepended ? drawnRows(list.current) : [];
  if (steppedIndex !== undefined) kept.push(steppedIndex);

  const step = (by: 1 | -1) => {
    if (!list.current) return;
    const { scrollOffset, viewportSize, findItemIndex, scrollToIndex } = list.current;
    const [first, last] = [findItemIndex(scrollOffset), findItemIndex(scrollOffset + viewportSize)];
    const inSight = steppedIndex !== undefined && steppedIndex >= first - 1 && steppedIndex <= last + 1;
    const index = inSight ? steppedIndex + by : by > 0 ? first : last;
    const row = transcript.rows[index];
    if (!row) return;
    setPinned(index === transcript.rows.length - 1);
    setStepped(row.place);
    scrollToIndex(index, { align: "nearest" });
  };
  const toStart = async () => {
    await feed.loadOlder(0);
    setPinned(false);
    list.current?.scrollToIndex(0, { offset: -TOP_PX });
  };
  const toEnd = () => {
    setPinned(true);
    // This also calls off an earlier jump that the list is still correcting.
    list.current?.scrollToIndex(transcript.rows.length - 1, { offset: scroller.current?.scrollHeight });
  };
  useKeys({ j: () => step(1), k: () => step(-1), g: toStart, G: toEnd, End: toEnd });

  const status = page?.status;
  const live = isAtWork(status);
  return (
    <div className="row-list">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={scroller} className="scroller rows" aria-label={text.pane.transcript} tabIndex={0} data-live={live}>
        <div>
          <p className="list-top" style={{ height: TOP_PX }}>
            {older && text.pane.loadingOlder}
          </p>
          <Virtualizer
            ref={list}
            scrollRef={scroller}
            data={transcript.rows}
            shift={prepended}
            startMargin={TOP_PX}
            itemSize={TYPICAL_ROW_PX}
            bufferSize={BUFFER_PX}
            keepMounted={kept.filter((index) => index < transcript.rows.length)}
            onScroll={loadIfNearTop}
          >
            {(row, index) => <RowView key={row.place} row={row} current={index === currentIndex} />}
          </Virtualizer>
          <div className="list-end">
            {page?.draft && (
              <RowHostContext value={PLAIN_HOST}>
                <Markdown text={page.draft} />
              </RowHostContext>
            )}
            {live && <StatusLabel status={status} />}
            {[...(page?.queued ?? []).entries()].map(([number, prompt]) => (
              <div key={number} className="prompt queued">
                <p className="sender">
                  <Clock />
                  {text.pane.queued}
                </p>
                <div className="prompt-text">{stripControls(prompt)}</div>
              </div>
            ))}
          </div>
        </div>
      </section>
      {away && (
        <button type="button" className="button to-end" onClick={toEnd}>
          <ArrowDown />
          {text.pane.toEnd}
        </button>
      )}
    </div>
  );
}
