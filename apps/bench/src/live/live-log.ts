import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { ClaudeWriter } from "@wakeline/agents/writers/claude";
import { Tape } from "@wakeline/agents/writers/tape";
import { Random } from "../corpus/random.ts";
import { Text } from "../corpus/text.ts";

const text = new Text(4);
/** Far from the seeds of the corpus, so that no id is shared with it. */
let seed = 0x800000;

/** A Claude Code log in a project of its own, written as the run goes. */
export class LiveLog {
  readonly writer: ClaudeWriter;
  readonly cwd = `/srv/wakeline-bench/live-${++seed}`;
  private readonly tape: Tape;
  private readonly path: string;
  private unwritten = "";
  private said = 0;

  /** Begins with an open turn of about this many entries. */
  constructor(claudeDir: string, entries: number) {
    const sink = (line: { text: string }) => {
      this.unwritten += `${line.text}\n`;
    };
    this.tape = new Tape({ at: Date.now() - 2 * entries - 10, seed, sink });
    this.writer = new ClaudeWriter(this.tape, { cwd: this.cwd });
    this.path = join(claudeDir, this.writer.path);
    mkdirSync(dirname(this.path), { recursive: true });
    const random = new Random(5);
    this.writer.prompt(text.prose(200));
    for (let left = entries - 1; left > 0; left--) {
      if (left % 3 === 0) this.writer.say(text.markdown(random.around(250)));
      else if (left % 10 === 1) this.writer.edit(text.path(), 1, text.patch(400));
      else this.writer.run(text.command(), text.output(random.around(400)));
    }
    this.flush();
  }

  /** Appends the records that `write` makes. Gives the moment just before they went to the file. */
  append(write: (writer: ClaudeWriter) => void): number {
    this.tape.at = Math.max(this.tape.at, Date.now());
    write(this.writer);
    return this.flush();
  }

  /** Appends a reply like no other in the log. */
  say(): { reply: string; at: number } {
    const reply = `Reply ${++this.said} of the run. ${text.prose(300)}`;
    return { reply, at: this.append((writer) => writer.say(reply)) };
  }

  private flush(): number {
    const at = performance.now();
    appendFileSync(this.path, this.unwritten);
    this.unwritten = "";
    return at;
  }
}
