/** Enough for any screenful, and a bound on the work when the text is one common letter. */
const MAX_MARKS_A_ROW = 500;
/** The pieces of a large output are laid out as they come into sight, which moves a match for a few frames. */
const STEADY_FRAMES = 4;
const MOST_TRIES = 30;

/** Where a row shows the text, in any case, across the elements that colour it. */
function rangesIn(row: Element, text: string): Range[] {
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  const nodes: { node: Node; end: number }[] = [];
  let content = "";
  while (walker.nextNode()) {
    content += walker.currentNode.nodeValue;
    nodes.push({ node: walker.currentNode, end: content.length });
  }
  let index = 0;
  const point = (offset: number): [Node, number] => {
    while ((nodes[index]?.end ?? offset) < offset) index += 1;
    const { node = row, end = 0 } = nodes[index] ?? {};
    return [node, offset - end + (node.nodeValue?.length ?? 0)];
  };
  const ranges: Range[] = [];
  for (const match of content.matchAll(new RegExp(text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "giu"))) {
    const range = new Range();
    const [node, offset] = point(match.index + 1);
    range.setStart(node, offset - 1);
    range.setEnd(...point(match.index + match[0].length));
    if (ranges.push(range) === MAX_MARKS_A_ROW) break;
  }
  return ranges;
}

/** Scrolls the innermost box that hides the start of a match, if any does. The next box out waits for a later frame. */
function scrollTowards(range: Range, scroller: Element): boolean {
  for (let box = range.startContainer.parentElement; box && scroller.contains(box); box = box.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(box).overflow)) continue;
    const [match = range.getBoundingClientRect()] = range.getClientRects();
    const frame = box.getBoundingClientRect();
    const offTop = match.top < frame.top || match.bottom > frame.bottom;
    const offSide = match.left < frame.left || match.left > frame.right;
    if (offTop) box.scrollTop += match.top - frame.top - frame.height / 2;
    if (offSide) box.scrollLeft += match.left - frame.left - frame.width / 2;
    if (offTop || offSide) return true;
  }
  return false;
}

/**
 * Marks the text in the rows that are drawn, without touching them, and shows the first match of the entry at `place`
 * once it is there: it may come late, with a large output. Returns what stops it.
 */
export function markMatches(
  scroller: Element,
  { text, place, afterMs }: { text: string; place: number | undefined; afterMs: number },
): () => void {
  const settled = performance.now() + afterMs;
  let steadyFrames = 0;
  let tries = 0;
  let frame = 0;
  const mark = () => {
    const current = scroller.querySelector(".row[aria-current] > .row-content");
    const entry = current?.querySelector(`[data-place="${place}"]`) ?? current;
    const hits = entry ? rangesIn(entry, text) : [];
    const all = [...scroller.querySelectorAll(".row-content")].flatMap((row) => rangesIn(row, text));
    CSS.highlights?.set("match", new Highlight(...all)).set("hit", new Highlight(...hits));
    const shown = steadyFrames >= STEADY_FRAMES || tries >= MOST_TRIES;
    if (shown || !hits[0] || !entry?.checkVisibility({ visibilityProperty: true })) return;
    if (performance.now() < settled) return changed();
    tries += 1;
    steadyFrames = scrollTowards(hits[0], scroller) ? 0 : steadyFrames + 1;
    changed();
  };
  const changed = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(mark);
  };
  const observer = new MutationObserver(changed);
  observer.observe(scroller, { subtree: true, childList: true, attributeFilter: ["aria-current", "style"] });
  changed();
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
    CSS.highlights?.clear();
  };
}
