import { type RefObject, useCallback, useLayoutEffect, useRef, useState } from "react";

const AT_END_PX = 6;

/** Keeps a scroller at its end as its content grows, until the person moves away from it. */
export function usePinned(scroller: RefObject<HTMLElement | null>) {
  const pinned = useRef(true);
  const [away, setAway] = useState(false);

  const setPinned = useCallback(
    (next: boolean) => {
      pinned.current = next;
      if (next) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
    },
    [scroller],
  );

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element?.firstElementChild) return;
    const look = () => {
      const { scrollTop: top, scrollHeight: height, clientHeight } = element;
      return { top, height, gap: height - clientHeight - top };
    };
    let last = look();
    // The list moves the top too, when it measures rows, but then the height changes with it.
    const movedUp = ({ top, height, gap }: typeof last) => top < last.top && height === last.height && gap > AT_END_PX;

    const scrolled = () => {
      const now = look();
      if (movedUp(now)) pinned.current = false;
      else if (now.gap <= AT_END_PX && now.top !== last.top) pinned.current = true;
      last = now;
      setAway(!pinned.current && now.gap > AT_END_PX);
    };
    const resized = () => {
      if (pinned.current) element.scrollTop = element.scrollHeight;
      last = look();
      if (last.gap <= 0) pinned.current = true;
      setAway(!pinned.current && last.gap > AT_END_PX);
    };
    const wheeled = (event: WheelEvent) => {
      if (event.deltaY < 0 && element.scrollTop > 0) pinned.current = false;
    };
    // A row that the person opens must stay under their pointer.
    const clicked = ({ target }: MouseEvent) => {
      if (target instanceof Element && target.closest("details:not([open]) > summary")) pinned.current = false;
    };

    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    element.addEventListener("scroll", scrolled, options);
    element.addEventListener("wheel", wheeled, options);
    element.addEventListener("click", clicked, options);
    const observer = new ResizeObserver(resized);
    observer.observe(element);
    observer.observe(element.firstElementChild);
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [scroller]);

  return { pinned, away, setPinned };
}
