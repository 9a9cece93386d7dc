// How long an author's notes may be, in characters. The page, its links and the
// element all keep to these.

/** One caption, or the marks of one step. */
export const MAX_NOTE_LENGTH = 2_000;
/** The `captions` and `marks` attributes together. */
export const MAX_NOTES_LENGTH = 100_000;
