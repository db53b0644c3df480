// Runs in the page, before the page's own scripts.

/** A frame that takes longer is seen as a stutter. It is the web platform's own limit for a long frame. */
const LONG_FRAME_MS = 50;
const frame = () => new Promise(requestAnimationFrame);

/** The time since navigation began at which a frame first had a visible match. */
async function shown({ selector, text = "" }) {
  for (const deadline = performance.now() + 60_000; performance.now() < deadline; await frame()) {
    const matches = [...document.querySelectorAll(selector)].filter((element) => element.textContent.includes(text));
    if (matches.some((element) => element.checkVisibility({ visibilityProperty: true }))) return performance.now();
  }
  throw new Error(`The page never showed ${selector} ${text}`);
}

/** Scrolls the nearest box around the selector by a step each frame, and gives the frames' times. */
async function scroll({ selector, stepPx, frames }) {
  let box = document.querySelector(selector);
  while (
    box.parentElement &&
    !(box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY))
  ) {
    box = box.parentElement;
  }
  const times = [];
  let movedPx = 0;
  let last = await frame();
  while (times.length < frames) {
    const before = box.scrollTop;
    box.dispatchEvent(new WheelEvent("wheel", { deltaY: stepPx, bubbles: true }));
    box.scrollTop += stepPx;
    movedPx += Math.abs(box.scrollTop - before);
    const now = await frame();
    times.push(now - last);
    last = now;
  }
  return { times, long: times.filter((ms) => ms > LONG_FRAME_MS).length, movedPx };
}

const touched = new Set();

/** From now on, notes each row that is added or changed inside. */
function watchRows() {
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      const added = [...addedNodes].flatMap((node) => [node, ...(node.querySelectorAll?.(".row") ?? [])]);
      for (const node of [target, ...added]) {
        const row = (node.closest ? node : node.parentElement)?.closest(".row");
        if (row) touched.add(row.dataset.place);
      }
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
}

async function takeTouchedRows() {
  for (let left = 10; left > 0; left--) await frame();
  const { size } = touched;
  touched.clear();
  return size;
}

const awaited = sessionStorage.getItem("awaited");
const opening = awaited && shown(JSON.parse(awaited));
const awaitNext = (match) => sessionStorage.setItem("awaited", JSON.stringify(match));

globalThis.probes = { shown, scroll, watchRows, takeTouchedRows, awaitNext, opened: () => opening };
