import { range } from "../run/measure.ts";
import { Random } from "./random.ts";

const COMMON = `the to a and of in is that it for with this not test file function return error value when from so now
  change type call request read write check build module config user path list cache query index state update handler
  before after because should missing empty passes fails instead already every first second keeps moves retry`.split(
  /\s+/,
);
const SYLLABLES = "ba ren co dis el fa gor hin ix jo ka lum mer no op pra quo ril sta tor un ve wix ya zen".split(" ");
const OTHER_SCRIPTS = [
  "修复缓存失效的问题",
  "请检查数据库连接",
  "テストを追加しました",
  "проверка прошла",
  "größe geändert",
  "✓",
];

/** Made-up prose, code and output. Common words repeat and rare ones do not, as indexes and compression find in life. */
export class Text {
  private readonly random: Random;
  private readonly words: string[];
  private readonly sentences: string[];
  private readonly codeLines: string[];
  private readonly outputLines: string[];

  /** `variety` is the number of different words, and of different lines of each kind. */
  constructor(seed: number, variety = 2000) {
    const random = new Random(seed);
    this.random = random;
    const madeUp = () =>
      range(2 + random.below(3))
        .map(() => random.pick(SYLLABLES))
        .join("");
    this.words = [...COMMON, ...range(variety).map(madeUp)];
    this.sentences = range(variety).map(() => this.sentence());
    this.codeLines = range(variety).map(() => this.codeLine());
    this.outputLines = range(variety).map(() => this.outputLine());
  }

  word(): string {
    return this.random.pick(this.words, 9);
  }

  phrase(words: number): string {
    return range(words)
      .map(() => this.word())
      .join(" ");
  }

  path(): string {
    return `src/${this.word()}/${this.name()}.${this.random.pick(["ts", "py", "go", "rs", "md"])}`;
  }

  command(): string {
    const start = this.random.pick([
      "git diff",
      "npm test --",
      "rg -n TODO",
      "pytest -q",
      "cargo check",
      "ls -la",
      "cat",
    ]);
    return `${start} ${this.path()}`;
  }

  prose(chars: number): string {
    return this.fill(this.sentences, chars, " ");
  }

  code(chars: number): string {
    return this.fill(this.codeLines, chars, "\n");
  }

  output(chars: number): string {
    return this.fill(this.outputLines, chars, "\n");
  }

  markdown(chars: number): string {
    if (chars < 400) return this.prose(chars);
    const list = range(3).map(() => `- **${this.word()}**: ${this.prose(chars / 12)}`);
    const parts = [
      `## ${this.phrase(3)}`,
      this.prose(chars / 3),
      list.join("\n"),
      `\`\`\`ts\n${this.code(chars / 4)}\n\`\`\``,
    ];
    return parts.join("\n\n");
  }

  patch(chars: number): string[] {
    return this.code(chars)
      .split("\n")
      .map((line, index) => `${" -++"[(index + 2) % 4]}${line}`);
  }

  private fill(lines: readonly string[], chars: number, between: string): string {
    let text = this.random.pick(lines);
    while (text.length < chars) text += between + this.random.pick(lines);
    return text;
  }

  private name(): string {
    return `${this.word()}_${this.random.pick(this.words, 2)}`;
  }

  private sentence(): string {
    const aside = this.random.next() < 0.02 ? this.random.pick(OTHER_SCRIPTS) : `\`${this.name()}\``;
    return `${this.phrase(3 + this.random.below(8))} ${aside} ${this.phrase(1 + this.random.below(6))}.`;
  }

  private codeLine(): string {
    const [a, b, c] = [this.name(), this.name(), this.word()];
    const forms = [
      `const ${a} = await ${b}(${c}, ${this.random.below(500)});`,
      `if (${a}.${c} === undefined) return ${b};`,
      `export function ${a}(${c}: string): ${b} {`,
      `import { ${a} } from "./${c}.ts";`,
      `// ${this.phrase(7)}`,
      "}",
    ];
    return "  ".repeat(this.random.below(4)) + this.random.pick(forms);
  }

  private outputLine(): string {
    const number = this.random.below(900);
    return this.random.pick([
      `${this.path()}:${number}: ${this.phrase(6)}`,
      `\u001b[32mPASS\u001b[0m ${this.path()} (${number} ms)`,
      `    at ${this.name()} (${this.path()}:${number}:7)`,
      `${this.random.below(2 ** 28).toString(16)} ${this.phrase(5)}`,
    ]);
  }
}
