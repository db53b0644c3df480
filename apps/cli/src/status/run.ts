import { followBoard } from "@wakeline/host/reading/follow";
import type { BoardNowAnswer, HoldingRelay, ProjectCard } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { connect } from "../connect/connect.ts";
import type { Given } from "../settings/definitions.ts";
import { print, printJson } from "../terminal/output.ts";
import { type Board, boardLines, inOrder } from "./lines.ts";

const READS_AT_ONCE = 64;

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
    const { relay, machine } = yield* connect(connection);
    const cards = new Map<string, ProjectCard>();
    const boardAfter = ({ whole, projects, machines, now }: BoardNowAnswer) =>
      Effect.gen(function* () {
        if (whole) cards.clear();
        for (const card of json || all ? yield* withAllAgents(relay, projects) : projects) cards.set(card.id, card);
        return { projects: inOrder([...cards.values()]), machines, now };
      });
    const textOf = (board: Board) => boardLines(board, { all, machine }).join("\n");

    if (!watch) {
      const board = yield* Effect.flatMap(relay.call("boardNow", {}), boardAfter);
      return yield* json ? printJson(board) : print(textOf(board));
    }
    const boards = Stream.mapEffect(followBoard(relay), (answer) =>
      Effect.retry(boardAfter(answer), { while: (error) => error.reason === "unavailable" }),
    );
    if (json) return yield* Stream.runForEach(boards, printJson);
    const { watchBoards } = yield* Effect.promise(() => import("./watch.ts"));
    yield* watchBoards(boards, textOf);
  });
