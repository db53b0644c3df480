/** The pause in typing after which a search is made. */
export const TYPING_MS = 150;
/** The longest text that the service searches for. */
export const MAX_SEARCH_CHARS = 1000;
