import type { Cause, Entry, EntryOf } from "@wakeline/wire";
import { hasNothingToSay } from "./bare.ts";
import { type FoldedEntry, fold, type LineRow, type Look, type PlainRow } from "./row.ts";
import { Sheet } from "./sheet.ts";

interface BackgroundTurn {
  readonly start: EntryOf<"turn">;
  /** Nothing in it has been worth a row so far. */
  silent: boolean;
  /** It made a call or a plan. */
  worked: boolean;
  /** What a silent turn has said, kept until it ends or stops being silent. */
  held: FoldedEntry[];
  /** Its notices that had no row to go in. */
  readonly loose: FoldedEntry[];
  /** Its line in a folded run. */
  run: number | undefined;
}

/** Lays entries out as rows, one at a time and in order. */
export class Layout {
  readonly sheet = new Sheet();
  /** The index of the row that holds each place. */
  readonly holders = new Map<number, number>();
  readonly #calls = new Map<string, number>();
  readonly #look: Look;
  #fresh: number[] = [];
  #turn: BackgroundTurn | undefined;
  /** The place of the background turn that `rewind` goes back to. */
  rewindsTo: number | undefined;

  constructor(look: Look) {
    this.#look = look;
  }

  /** A silent turn has said something that no row shows yet. */
  get holdsBack(): boolean {
    return (this.#turn?.held.length ?? 0) > 0;
  }

  add(entry: Entry): void {
    switch (entry.kind) {
      case "prompt":
        this.endTurn();
        this.rewindsTo = undefined;
        if (entry.from === "person") this.#clearDots();
        this.#draw(entry);
        break;
      case "turn":
        this.#startTurn(entry);
        break;
      case "notice":
        this.#notice(entry);
        break;
      case "end": {
        const quiet = this.#turn !== undefined && !this.#turn.worked && entry.outcome === "finished";
        this.endTurn();
        this.rewindsTo = undefined;
        if (!quiet) this.#draw(entry);
        break;
      }
      case "call":
      case "plan":
        this.#work(entry);
        break;
      default:
        this.#say(entry);
    }
  }

  /** Puts a changed call or plan in its row. Neither changes any other row. */
  update(entry: EntryOf<"call" | "plan">): void {
    const index = this.holders.get(entry.place);
    if (index === undefined) return;
    this.sheet.amend(index, (row) => {
      if (row.kind === "call" && entry.kind === "call") return { ...row, entry };
      return row.kind === "plan" && entry.kind === "plan" ? { ...row, entry } : row;
    });
  }

  /** Takes back the entries of the latest background turn, so that they can be added again. */
  rewind(entries: readonly Entry[]): void {
    this.sheet.backToMark();
    this.#turn = undefined;
    for (const entry of entries) {
      this.holders.delete(entry.place);
      if (entry.kind === "call") this.#calls.delete(entry.key);
    }
  }

  /** Gathers a silent turn's reply: in its line of a run, in the call that started the job, or on a line of its own. */
  endTurn(): void {
    const turn = this.#turn;
    this.#turn = undefined;
    if (!turn?.start.cause || turn.held.length === 0) return;
    const { cause } = turn.start;
    const home = turn.run ?? this.#originOf(cause);
    if (home !== undefined) {
      for (const entry of turn.held) this.#tuck(home, entry);
    } else if (this.#look !== "named-line") {
      const reply = turn.held.findLast((entry) => entry.kind === "reply");
      if (!reply) return;
      const line = this.#line("muted", cause, reply);
      for (const entry of [...turn.loose, ...turn.held]) this.#tuck(line, entry);
    }
  }

  #startTurn(start: EntryOf<"turn">): void {
    this.endTurn();
    this.sheet.mark();
    this.rewindsTo = start.place;
    const { cause } = start;
    const inRun = !cause || (this.#look === "folded-run" && cause.weight !== "failure");
    const run = inRun ? this.#run(start) : undefined;
    this.#turn = { start, silent: cause?.weight === "silent", worked: false, held: [], loose: [], run };
  }

  #notice(entry: EntryOf<"notice">): void {
    const { cause } = entry;
    if (cause.weight !== "silent") this.#breakSilence();
    const origin = this.#originOf(cause);
    if (cause.weight === "failure") {
      this.#tuck(this.#line("failure", cause, entry), entry);
    } else if (this.#look === "folded-run") {
      this.#tuck(this.#turn?.run ?? this.#run(entry), entry);
    } else if (cause.weight === "silent") {
      if (origin === undefined) this.#turn?.loose.push(entry);
      else this.#tuck(origin, entry);
    } else if (this.#look === "named-line") {
      this.#tuck(this.#line("muted", cause, entry), entry);
    } else {
      const home = cause.kind === "subagent" || origin === undefined ? this.#line("done", cause, entry) : origin;
      this.#tuck(home, entry);
      if (this.#look === "call") this.#dot(home);
    }
  }

  #work(entry: EntryOf<"call" | "plan">): void {
    this.#breakSilence();
    if (this.#turn) this.#turn.worked = true;
    if (entry.kind === "plan") {
      this.#draw(entry);
      return;
    }
    const index = this.sheet.add({ kind: "call", place: entry.place, entry, fresh: false, folded: undefined });
    this.holders.set(entry.place, index);
    this.#calls.set(entry.key, index);
  }

  #say(entry: EntryOf<"reply" | "thinking" | "note">): void {
    const turn = this.#turn;
    if (entry.kind !== "note" && (turn ? hasNothingToSay(entry.text) : entry.text.trim() === "")) return;
    const canWait = entry.kind !== "note" || entry.note === "hook";
    if (turn?.silent && canWait) turn.held.push(entry);
    else this.#draw(entry);
  }

  #breakSilence(): void {
    const turn = this.#turn;
    if (!turn?.silent) return;
    turn.silent = false;
    for (const entry of turn.held) if (entry.kind !== "notice") this.#draw(entry);
    turn.held = [];
  }

  #draw(entry: PlainRow["entry"]): void {
    this.holders.set(entry.place, this.sheet.add({ kind: entry.kind, place: entry.place, entry } as PlainRow));
  }

  #line(tone: LineRow["tone"], cause: Cause, { place, at }: { place: number; at: number }): number {
    return this.sheet.add({ kind: "line", place, at, tone, cause, fresh: false, folded: undefined });
  }

  #run({ place, at }: Entry): number {
    let index = this.sheet.rows.length - 1;
    const last = this.sheet.rows[index];
    if (last?.kind === "run") this.sheet.replace(index, { ...last, count: last.count + 1, at });
    else index = this.sheet.add({ kind: "run", place, at, count: 1, folded: undefined });
    this.holders.set(place, index);
    return index;
  }

  #tuck(index: number, entry: FoldedEntry): void {
    const row = this.sheet.rows[index];
    if (row && "folded" in row) this.sheet.replace(index, { ...row, folded: fold(row.folded, entry) });
    this.holders.set(entry.place, index);
  }

  #originOf({ origin }: Cause): number | undefined {
    return origin === undefined ? undefined : this.#calls.get(origin);
  }

  #dot(index: number): void {
    const row = this.sheet.rows[index];
    if (row && "fresh" in row) this.sheet.replace(index, { ...row, fresh: true });
    this.#fresh.push(index);
  }

  #clearDots(): void {
    for (const index of this.#fresh) {
      const row = this.sheet.rows[index];
      if (row && "fresh" in row && row.fresh) this.sheet.replace(index, { ...row, fresh: false });
    }
    this.#fresh = [];
  }
}
