import { ClaudeWriter } from "@wakeline/agents/writers/claude";
import type { Scene } from "../script.ts";
import { bold, dim, green, lines, red } from "./text.ts";

/** Stays at work: two workers, a background shell, a dev server and a queued prompt. */
export const storefront: Scene = {
  name: "storefront",
  branch: "main",
  program: "claude",
  write({ tape, place, at }) {
    at(-260);
    const log = new ClaudeWriter(tape, place);
    log.prompt(
      "Checkout is a cent off when a percentage coupon meets several items. Fix it, and check the rest of the money code.",
    );
    log.title("Fix coupon rounding at checkout");
    at(-254);
    log.think(
      "A one-cent drift that needs several items points at rounding each line and then adding. I should reproduce it before touching anything.",
    );
    log.search("Math.round", lines("src/cart/total.ts:14", "src/cart/tax.ts:31", "src/orders/refund.ts:22"));
    at(-246);
    log.read(
      "src/cart/total.ts",
      lines(
        "export function total(items: Item[], coupon?: Coupon): Cents {",
        "  const rate = 1 - (coupon?.percent ?? 0) / 100;",
        "  return sum(items.map((item) => Math.round(item.price * item.quantity * rate)));",
        "}",
      ),
    );
    const reproduce = log.start("pnpm vitest run src/cart");
    at(-231);
    reproduce(
      lines(
        ` ${green("✓")} src/cart/tax.test.ts ${dim("(9 tests)")}`,
        ` ${red("✗")} src/cart/total.test.ts > 15% off three items`,
        `   ${red("expected 2546 to be 2547")}`,
        "",
        ` ${dim("Tests")}  ${bold(red("1 failed"))} | ${green("23 passed")}`,
      ),
      1,
    );
    log.say("Reproduced. Each line is rounded on its own, so three items at $9.99 lose a cent between them.");
    at(-220);
    log.background("pnpm dev", "Start the dev server");

    return () => {
      at(2);
      log.plan([
        ["completed", "Reproduce the missing cent"],
        ["in_progress", "Round once, on the subtotal"],
        ["pending", "Audit tax and refunds"],
        ["pending", "Run the checkout tests in a browser"],
      ]);
      at(5);
      log.edit("src/cart/total.ts", 12, [
        " export function total(items: Item[], coupon?: Coupon): Cents {",
        "-  const rate = 1 - (coupon?.percent ?? 0) / 100;",
        "-  return sum(items.map((item) => Math.round(item.price * item.quantity * rate)));",
        "+  const subtotal = sum(items.map((item) => item.price * item.quantity));",
        "+  const discount = Math.round((subtotal * (coupon?.percent ?? 0)) / 100);",
        "+  return subtotal - discount;",
        " }",
      ]);
      const retest = log.start("pnpm vitest run src/cart");
      at(9);
      retest(` ${dim("Tests")}  ${bold(green("24 passed"))}`);
      at(11);
      const tax = log.spawn("Audit tax rounding", "Check src/cart/tax.ts for rounding that is applied per line.").log;
      const refunds = log.spawn("Audit partial refunds", "Check that partial refunds add up to what was charged.").log;
      at(14);
      tax.search("taxFor\\(", lines("src/cart/tax.ts:28", "src/invoices/render.ts:57"));
      refunds.think("A refund of one item has to take its share of the discount, and the shares must add up.");
      at(17);
      log.background("pnpm test:e2e", "Run the checkout tests in a browser");
      at(21);
      tax.start("pnpm vitest run src/invoices");
      refunds.start("pnpm tsx scripts/replay-refunds.ts --last 30d");
      log.say("The total is right now. Two workers are checking tax and refunds while the browser tests run.");
      at(24);
      log.start("pnpm typecheck");
      at(28);
      log.queue("When that is done, add a line to the changelog.");
    };
  },
};
