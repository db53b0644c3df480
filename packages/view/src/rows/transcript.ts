import type { Entry, Status } from "@wakeline/wire";
import { Layout } from "./layout.ts";
import { LOOKS, type Look, type Row, sameRow } from "./row.ts";

/** The part of a `transcriptNow` answer that rows depend on. */
export interface EntryPage {
  readonly entries: readonly Entry[];
  readonly startOver?: boolean | undefined;
  readonly status?: Status | undefined;
}

const ENDED: ReadonlySet<Status | undefined> = new Set(["finished", "interrupted", "failed"]);

/** The loaded part of a transcript, as rows. Each change returns the rows that are new or differ, in order. */
export class Transcript {
  #look: Look;
  #layout: Layout;
  #entries: Entry[] = [];
  readonly #rows: Row[] = [];
  readonly #shown = new Map<number, Row>();
  /** Changes to entries that are not loaded: a backward page on its way may have been read before them. */
  readonly #early = new Map<number, Entry>();
  #ended = false;
  /** The last turn was ended by the status alone, and more entries would carry it on. */
  #endedEarly = false;
  #version = 0;

  constructor(look: Look = LOOKS[0]) {
    this.#look = look;
    this.#layout = new Layout(look);
  }

  /** Always the same array, changed in place. A row that draws the same stays the same object. */
  get rows(): readonly Row[] {
    return this.#rows;
  }

  /** Rises whenever `rows` changes. */
  get version(): number {
    return this.#version;
  }

  /** In order of place. Page backwards from the first. */
  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** Takes a first page, or one that follows. */
  apply(page: EntryPage): Row[] {
    let redoFrom = this.#endedEarly ? (this.#layout.rewindsTo ?? 0) : Number.POSITIVE_INFINITY;
    if (page.startOver) {
      this.#entries = [];
      this.#early.clear();
      redoFrom = Number.NEGATIVE_INFINITY;
    }
    const laidOut = this.#entries.length;
    for (const entry of page.entries) redoFrom = Math.min(redoFrom, this.#take(entry));
    if (page.status) this.#ended = ENDED.has(page.status);

    const { rewindsTo } = this.#layout;
    if (redoFrom === Number.POSITIVE_INFINITY) return this.#layOut(this.#entries.slice(laidOut));
    if (rewindsTo === undefined || redoFrom < rewindsTo) return this.#layOutAll();
    const turn = this.#entries.slice(this.#seek(rewindsTo));
    this.#layout.rewind(turn);
    return this.#layOut(turn);
  }

  /** Takes older entries, in order of place. It lays all out again, so give it several pages at once if you can. */
  prepend(entries: readonly Entry[]): Row[] {
    const first = this.#entries[0]?.place ?? Number.POSITIVE_INFINITY;
    const older = entries
      .filter((entry) => entry.place < first)
      .map((entry) => {
        const change = this.#early.get(entry.place);
        this.#early.delete(entry.place);
        return change && change.revision > entry.revision ? change : entry;
      });
    this.#entries = older.concat(this.#entries);
    return this.#layOutAll();
  }

  setLook(look: Look): Row[] {
    this.#look = look;
    return this.#layOutAll();
  }

  /** The index of the row that holds a loaded place, or of the nearest row for an entry that draws nothing. */
  rowIndexOf(place: number): number | undefined {
    const at = this.#seek(place);
    if (this.#entries[at]?.place !== place || this.#rows.length === 0) return undefined;
    const { holders } = this.#layout;
    const held = holders.get(place);
    if (held !== undefined) return held;
    return Math.max(
      0,
      this.#rows.findLastIndex((row) => row.place < place),
    );
  }

  /** Stores an entry, and returns the place from which rows must be laid out again. */
  #take(entry: Entry): number {
    const entries = this.#entries;
    if (entry.place > (entries.at(-1)?.place ?? -1)) {
      entries.push(entry);
      return Number.POSITIVE_INFINITY;
    }
    const at = this.#seek(entry.place);
    const old = entries[at];
    if (old?.place !== entry.place) {
      this.#early.set(entry.place, entry);
    } else if (entry.revision > old.revision) {
      entries[at] = entry;
      if (entry.kind !== "call" && entry.kind !== "plan") return entry.place;
      this.#layout.update(entry);
    }
    return Number.POSITIVE_INFINITY;
  }

  /** The index of the first entry at or past a place. */
  #seek(place: number): number {
    let [low, high] = [0, this.#entries.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#entries[middle]?.place ?? place) < place) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #layOutAll(): Row[] {
    this.#layout = new Layout(this.#look);
    return this.#layOut(this.#entries);
  }

  #layOut(entries: readonly Entry[]): Row[] {
    for (const entry of entries) this.#layout.add(entry);
    this.#endedEarly = this.#ended && this.#layout.holdsBack;
    if (this.#endedEarly) this.#layout.endTurn();
    return this.#publish();
  }

  #publish(): Row[] {
    const { rows, touched } = this.#layout.sheet;
    const changed: Row[] = [];
    let moved = this.#rows.length !== rows.length;
    for (const index of [...touched].sort((a, b) => a - b)) {
      const row = rows[index];
      if (!row) break;
      const shown = this.#shown.get(row.place);
      const kept = shown && sameRow(shown, row) ? shown : row;
      if (kept !== shown) {
        this.#shown.set(row.place, row);
        changed.push(row);
      }
      moved ||= this.#rows[index] !== kept;
      this.#rows[index] = kept;
    }
    touched.clear();
    this.#rows.length = rows.length;
    if (moved) this.#version++;
    return changed;
  }
}

/** The rows of a whole transcript that will not change. */
export function rowsOf(entries: readonly Entry[], look?: Look): readonly Row[] {
  const transcript = new Transcript(look);
  transcript.apply({ entries, status: "finished" });
  return transcript.rows;
}
