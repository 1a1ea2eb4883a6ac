/** Raise it when the same bytes would give other events: transcripts that still exist are then read again. */
export const READER_VERSION = 4;

/** Raise it when the same events would give other items or recaps: every stored session is then derived again. */
export const FINDER_VERSION = 4;
