import { type Json, objectOf, stringOf, textOf } from "../json.ts";
import { hashOf } from "../keys.ts";
import type { Output } from "../output.ts";
import { blocksOf, textsOf } from "./content.ts";
import { startsWorker } from "./jobs.ts";
import type { LogState, Sidechain } from "./log-state.ts";
import { workerKey } from "./paths.ts";
import { promptHash } from "./schedules.ts";
import { type Talk, withNewest } from "./state.ts";

const MAX_SIDECHAINS = 16;
/** The results of parallel calls can each hang on their own call's line. */
const MAX_TIPS = 8;

/** Parallel workers' records are mixed, and only the chain of parents tells them apart. */
export function sidechainOf(log: LogState, record: Json, out: Output): Talk {
  const parent = stringOf(record.parentUuid);
  const tip = parent && hashOf(parent);
  const known = tip ? (log.sidechains?.find(({ tips }) => tips.includes(tip)) ?? log.sidechains?.at(-1)) : undefined;
  const chain = known ?? startSidechain(log, record, out);
  chain.tips = withNewest(chain.tips, hashOf(textOf(record.uuid)), MAX_TIPS);
  return chain.talk;
}

function startSidechain(log: LogState, record: Json, out: Output): Sidechain {
  const job = hashOf(textOf(record.uuid));
  const agent = workerKey(log.id, job);
  const prompt = promptHash(textsOf(blocksOf(objectOf(record.message).content)).join("\n"));
  const unpaired = log.calls.filter((open) => startsWorker(open) && open.job === undefined);
  const call = unpaired.find((open) => open.prompt === prompt) ?? unpaired[0];
  const place = { cwd: stringOf(record.cwd), version: stringOf(record.version) };
  out.say({ type: "agent", agent, program: "claude", observed: true, ...place, parent: log.id, job, call: call?.id });
  if (call) {
    call.job = job;
    out.say({ type: "jobStarted", job, call: call.id, kind: "worker", description: call.description, worker: agent });
    if (call.description) out.say({ type: "title", agent, title: call.description, by: "agent" });
  }
  const chain = { talk: { agent, job }, tips: [], call: call?.id };
  log.sidechains = withNewest(log.sidechains, chain, MAX_SIDECHAINS);
  return chain;
}

/** Forgets the workers whose calls have their results. */
export function dropEndedSidechains(log: LogState): void {
  const left = log.sidechains?.filter(({ call }) => (call ? log.calls.some(({ id }) => id === call) : log.talk.turn));
  log.sidechains = left?.length ? left : undefined;
}
