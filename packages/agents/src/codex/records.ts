import { integerOf, type Json, lookUp, objectOf, stringOf } from "../json.ts";
import { hashOf } from "../keys.ts";
import {
  readCall,
  readCommandEnd,
  readFileChange,
  readGeneratedImage,
  readMcpEnd,
  readOutput,
  readSearch,
  readWorkerCall,
} from "./call-records.ts";
import {
  readCompaction,
  readError,
  readMessage,
  readPlan,
  readReplyTwin,
  readThinking,
  readUserTwin,
} from "./messages.ts";
import { isCopied, readSessionMeta, readTurnContext } from "./session.ts";
import { idOf, type Reading } from "./thread.ts";
import { readGoal, readReviewEnd, readReviewStart, readRollback, readTurnEnd, readTurnStart } from "./turns.ts";
import { noteResponse, readTokenCount, readUsageRecord } from "./usage.ts";
import { readActivity, readMail } from "./workers.ts";

type Table = Record<string, (reading: Reading, body: Json) => void>;

/** Bookkeeping, and copies of what another record shows. */
const silent = (...types: string[]): Table => Object.fromEntries(types.map((type) => [type, () => {}]));

function dispatch(reading: Reading, table: Table, family: string, body: Json, type = body.type): void {
  const read = lookUp(table, type);
  if (read) read(reading, body);
  else reading.say({ type: "unknown", record: `${family}${stringOf(type) ?? "untyped"}` });
}

const ITEMS: Table = {
  UserMessage: readUserTwin,
  AgentMessage: readReplyTwin,
  Reasoning: readThinking,
  Plan: readPlan,
  CommandExecution: readCommandEnd,
  FileChange: readFileChange,
  McpToolCall: readMcpEnd,
  WebSearch: readSearch,
  CollabAgentToolCall: readWorkerCall,
  SubAgentActivity: readActivity,
  EnteredReviewMode: readReviewStart,
  ExitedReviewMode: readReviewEnd,
  ...silent("ContextCompaction", "DynamicToolCall", "Extension", "HookPrompt", "ImageGeneration", "ImageView", "Sleep"),
};

const EVENTS: Table = {
  item_completed: (reading, event) => dispatch(reading, ITEMS, "item_completed/", objectOf(event.item)),
  task_started: readTurnStart,
  turn_started: readTurnStart,
  task_complete: readTurnEnd,
  turn_complete: readTurnEnd,
  turn_aborted: readTurnEnd,
  token_count: readTokenCount,
  thread_goal_updated: readGoal,
  thread_rolled_back: readRollback,
  thread_name_updated(reading, event) {
    const title = stringOf(event.thread_name);
    if (title) reading.say({ type: "title", by: "agent", title });
  },
  user_message: readUserTwin,
  agent_message: readReplyTwin,
  agent_reasoning: readThinking,
  agent_reasoning_raw_content: readThinking,
  exec_command_end: readCommandEnd,
  patch_apply_end: readFileChange,
  mcp_tool_call_end: readMcpEnd,
  web_search_end: readSearch,
  sub_agent_activity: readActivity,
  entered_review_mode: readReviewStart,
  exited_review_mode: readReviewEnd,
  error: readError,
  ...silent("thread_settings_applied", "context_compacted", "undo_completed", "guardian_assessment", "item_started"),
  ...silent("image_generation_end", "view_image_tool_call", "dynamic_tool_call_request", "dynamic_tool_call_response"),
  ...silent("collab_agent_spawn_end", "collab_agent_interaction_end", "collab_waiting_end"),
  ...silent("collab_close_end", "collab_resume_end"),
};

const RESPONSE_ITEMS: Table = {
  message: (reading, item) => readMessage(reading, item, false),
  reasoning: readThinking,
  agent_message: readMail,
  function_call: readCall,
  custom_tool_call: readCall,
  local_shell_call: readCall,
  tool_search_call: readCall,
  function_call_output: readOutput,
  custom_tool_call_output: readOutput,
  tool_search_output: readOutput,
  web_search_call: readSearch,
  image_generation_call: readGeneratedImage,
  ...silent("additional_tools", "ghost_snapshot", "configuration_update"),
  ...silent("compaction", "compaction_summary", "compaction_trigger", "context_compaction"),
};

const BARE_ITEMS: Table = { ...RESPONSE_ITEMS, message: (reading, item) => readMessage(reading, item, true) };

const RECORDS: Table = {
  session_meta: readSessionMeta,
  turn_context: readTurnContext,
  token_usage_record: readUsageRecord,
  compacted: readCompaction,
  inter_agent_communication: readMail,
  event_msg: (reading, event) => dispatch(reading, EVENTS, "event_msg/", event),
  response_item(reading, item) {
    if (item.role === "assistant" || item.call_id) noteResponse(reading);
    dispatch(reading, RESPONSE_ITEMS, "response_item/", item);
  },
  ...silent(
    "world_state",
    "retained_context",
    "inter_agent_communication_metadata",
    "security_risk_score",
    "realtime_item",
  ),
};

/** Neither sign is enough alone: two processes on one thread reuse ordinals, and clocks get set back. */
function isRepeat({ thread, at }: Reading, ordinal: number | undefined): boolean {
  if (ordinal === undefined) return false;
  const { newest = { ordinal: -1, at: 0 } } = thread;
  if (ordinal <= newest.ordinal && at <= newest.at) return true;
  thread.newest = { ordinal, at: Math.max(at, newest.at) };
  return false;
}

/** The oldest logs have no envelope: a header, then response items and marks of state. */
function readBare(reading: Reading, record: Json): void {
  const id = idOf(record.id);
  if (id) reading.thread.moment = { at: reading.at, name: hashOf(id), count: 0, gists: [] };
  if (record.type === undefined && record.id !== undefined) readSessionMeta(reading, record);
  else if (record.record_type === undefined) dispatch(reading, BARE_ITEMS, "", record);
}

export function readRecord(reading: Reading, record: Json): void {
  if (isRepeat(reading, integerOf(record.ordinal))) return;
  const payload = objectOf(record.payload);
  if (isCopied(reading, record.ordinal, payload)) {
    if (payload.type === "token_count") readTokenCount(reading, payload);
  } else if (record.payload !== undefined) dispatch(reading, RECORDS, "", payload, record.type);
  else readBare(reading, record);
}
