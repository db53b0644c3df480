const KIB = 1024;
const MIB = 1024 * KIB;

/** The version of the relay's frames and calls. */
export const PROTOCOL = 1;

/** A longer log line becomes a placeholder. Pasted screenshots make lines of about 15 MB. */
export const MAX_LINE_BYTES = 32 * MIB;
/** One socket frame or HTTP body: the longest line, escaped once more, with room to spare. */
export const MAX_FRAME_BYTES = 128 * MIB;
/** Requests in one frame. */
export const MAX_FRAME_REQUESTS = 10_000;
/** Events in one append. A host cuts a long log into several. */
export const MAX_APPEND_EVENTS = 10_000;
/** A reader's saved state is written with every append, so it must not grow with the log. */
export const MAX_READER_STATE_CHARS = 256 * KIB;
/** Levels of JSON in a log line or a frame. Real records stay under 20. */
export const MAX_NESTING = 256;
/** Open connections to one server. */
export const MAX_CONNECTIONS = 20_000;
/** Unanswered requests and watched topics on one socket. */
export const MAX_OPEN_REQUESTS = 20_000;
/** Answers that a socket's client has not taken yet. Past it, further reads are answered `busy`. */
export const MAX_UNSENT_BYTES = 64 * MIB;
/** What a client may send, and how long it may take, before it has shown a good token. */
export const MAX_ANONYMOUS_BYTES = 16 * KIB;
export const ANONYMOUS_MS = 10_000;
/** A sign-in link stays in a terminal's history, so its code does not last. */
export const SIGN_IN_CODE_MS = 10 * 60_000;

export const MAX_PAGE_ENTRIES = 200;
/** A page ends with the entry that takes it past this size. */
export const MAX_PAGE_BYTES = MIB;
/** Prose is read in place, so a page carries nearly all of it. */
export const INLINE_PROSE_CHARS = 32 * KIB;
/** Inputs, outputs and diffs are folded, so a page carries only their start. */
export const INLINE_OUTPUT_CHARS = 2 * KIB;

/** How long a held read waits before it reads once more and returns that. */
export const HOLD_MS = 20_000;
