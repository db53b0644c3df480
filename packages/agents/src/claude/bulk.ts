const PLAIN_FIELDS = String.raw`(?:"\w{1,32}":(?:"[^"\\]{0,300}"|\w{1,16}),){0,12}?`;
const RECORDS = "api-request(?:-shape|-blob)?|progress|file-history-snapshot";
const ATTACHMENTS = "prompt_snapshot|skill_listing|deferred_tools_delta|deferred_tools_record|agent_listing_delta";

/** Only plain fields come before the type, so it is the record's own and not one nested in it. */
const BULK = new RegExp(
  String.raw`^\{${PLAIN_FIELDS}(?:"type":"(?:${RECORDS})"|"attachment":\{"type":"(?:${ATTACHMENTS})"),`,
);

/**
 * Parts of the records that matter, each led by a rare letter so that the search is quick. A line with one may be
 * torn and hold a second record, so it is parsed after all.
 */
const SIGNS_OF_RECORD = ['Uuid":', 'queue-operation"'];

/** Copies of requests, of the system prompt and of progress are most of a log's bytes, and tell nothing new. */
export function isBulk(line: string): boolean {
  const start = BULK.exec(line)?.[0];
  return (
    start !== undefined && line.endsWith("}") && !SIGNS_OF_RECORD.some((sign) => line.includes(sign, start.length))
  );
}
