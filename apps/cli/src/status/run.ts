import type { BoardNowAnswer, HoldingRelay, ProjectCard } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { connect } from "../connect/connect.ts";
import { onLinkChange } from "../connect/link-news.ts";
import type { Given } from "../settings/definitions.ts";
import { colors, print, printJson } from "../terminal/output.ts";
import { type Board, boardLines, inOrder } from "./lines.ts";

const READS_AT_ONCE = 64;
const LINK_LOST = colors.red("The service cannot be reached, so this may be out of date.");

interface Flags {
  readonly all: boolean;
  readonly watch: boolean;
  readonly json: boolean;
  readonly connection: Given;
}

const withAllAgents = (relay: HoldingRelay, cards: readonly ProjectCard[]) =>
  Effect.forEach(
    cards,
    (card) => Effect.map(relay.call("agentsNow", { project: card.id }), ({ agents }) => ({ ...card, agents })),
    { concurrency: READS_AT_ONCE },
  );

export const run = ({ all, watch, json, connection }: Flags) =>
  Effect.gen(function* () {
    let linkIsUp = true;
    const { relay, machine } = yield* connect(
      connection,
      onLinkChange((isUp) => {
        linkIsUp = isUp;
      }),
    );
    const cards = new Map<string, ProjectCard>();
    const boardAfter = ({ whole, projects, machines, now }: BoardNowAnswer) =>
      Effect.gen(function* () {
        if (whole) cards.clear();
        for (const card of json || all ? yield* withAllAgents(relay, projects) : projects) cards.set(card.id, card);
        return { projects: inOrder([...cards.values()]), machines, now };
      });
    const textOf = (board: Board) =>
      [...(linkIsUp ? [] : [LINK_LOST]), ...boardLines(board, { all, machine })].join("\n");

    if (!watch) {
      const board = yield* Effect.flatMap(relay.call("boardNow", {}), boardAfter);
      return yield* json ? printJson(board) : print(textOf(board));
    }
    const { watchBoard } = yield* Effect.promise(() => import("./watch.ts"));
    yield* watchBoard(relay, { boardAfter, textOf: json ? undefined : textOf });
  });
