import { CodexWriter } from "@wakeline/agents/writers/codex";
import type { Scene } from "../script.ts";
import { green, lines } from "./text.ts";

/** Stops at a question. */
export const billing: Scene = {
  name: "billing-api",
  branch: "idempotency-keys",
  program: "codex",
  write({ tape, place, at }) {
    at(-95);
    const log = new CodexWriter(tape, place);
    log.prompt("A retried POST /charges can bill twice. Add idempotency keys.");
    log.title("Make charges idempotent");
    at(-88);
    log.think(
      "**Finding where a charge is made**\n\nThe key has to be stored in the same transaction as the charge, or two retries can still race.",
    );
    log.run(
      "rg -n 'func.*Charge' internal",
      lines(
        "internal/charges/handler.go:34:func (h *Handler) CreateCharge(",
        "internal/charges/store.go:58:func (s *Store) InsertCharge(",
      ),
    );
    log.plan([
      ["in_progress", "Store the key with the charge"],
      ["pending", "Replay the first response on a retry"],
      ["pending", "Expire old keys"],
    ]);

    return () => {
      at(3);
      const worker = log.spawn("clients", "Find which of our clients retry, and for how long.");
      at(6);
      worker.run(
        "rg -n 'maxRetry' clients",
        lines("clients/web/http.ts:12:  maxRetryMs: 30_000", "clients/pos/queue.kt:40:  maxRetry = 3.days"),
      );
      log.edit("internal/charges/handler.go", 36, [
        " \tctx := r.Context()",
        '+\tkey := r.Header.Get("Idempotency-Key")',
        "+\tif first, ok := h.store.ChargeByKey(ctx, key); ok {",
        "+\t\treturn respond(w, http.StatusOK, first)",
        "+\t}",
        "-\tcharge, err := h.store.InsertCharge(ctx, request)",
        "+\tcharge, err := h.store.InsertCharge(ctx, key, request)",
      ]);
      const tests = log.start("go test ./internal/charges/...");
      at(11);
      tests(`${green("ok")}  \tbilling/internal/charges\t1.42s\n`);
      at(13);
      log.receive(
        worker,
        "The web client retries for 30 seconds. The till queues charges offline and retries for up to three days.",
      );
      at(15);
      log.say(
        "Retries now return the first charge. One choice is yours: the tills retry for up to three days, so the usual 24 hours would not cover them.",
      );
      log.ask("How long should an idempotency key be kept?", ["7 days (Recommended)", "24 hours", "For good"]);
    };
  },
};
