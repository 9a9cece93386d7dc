// How long an author's notes may be, in characters. The page, its links and the
// element all keep to these.

/** One caption, or the marks of one step. */
export const MAX_NOTE_LENGTH = 2_000;
/** All the captions and marks of a board, as the attributes spell them. */
export const MAX_NOTES_LENGTH = 100_000;
