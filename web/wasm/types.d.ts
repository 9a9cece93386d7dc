// The package's public types. `tests/node/package.test.js` holds real results against them.

export type Puzzle = "friends4" | "sacheon";

/** Row strings, or any pasted text that holds one board. */
export type BoardInput = string | readonly string[];

/** From 0, top left first. */
export type Cell = [row: number, col: number];

export type ErrorCode =
  | "no_board"
  | "several_boards"
  | "ragged_row"
  | "bad_character"
  | "bad_cell"
  | "mixed_case"
  | "unpaired_letter"
  | "unbalanced_list"
  | "computed_list"
  | "unread_form"
  | "board_too_large"
  | "text_too_long"
  | "nested_too_deep"
  | "wrong_type"
  | "unknown_puzzle"
  | "not_initialized"
  | "no_wasm"
  | "no_simd"
  | "wasm_failed";

export type WarningCode =
  | "lower_case"
  | "size_mismatch"
  | "outside_judge_size"
  | "empty_cells"
  | "read_as_empty"
  | "no_tiles"
  | "text_beside_row"
  | "blank_line_in_board"
  | "uneven_indent"
  | "row_left_out"
  | "doubtful_row"
  | "split_board";

/** A closer cause than a code gives. */
export type Reason = "korean_keyboard" | "shortened" | "numbers" | "flags" | "console_table" | "side_by_side";

/** A stretch of the text, in Unicode code points. `line` and `column` start at 1. */
export interface Place {
  line: number;
  column: number;
  length: number;
}

/** An error or a warning. Which of the optional facts it has depends on its code. */
export interface Problem<Code extends string = ErrorCode | WarningCode> {
  code: Code;
  reason?: Reason;
  /** In English. */
  message: string;
  /** From 1. In an array of rows, each row is a line. */
  line?: number;
  /** From 1, in Unicode code points. */
  column?: number;
  /** From 0. */
  row?: number;
  found?: number;
  wanted?: number;
  /** The letter, character or cell in question. */
  text?: string;
  cells?: Cell[];
  /** Every unpaired letter. `text`, `found` and `cells` are those of the first. */
  letters?: { text: string; found: number; cells: Cell[] }[];
  size?: [height: number, width: number];
  /** The m and n beside the board, or the least and greatest side that the judge allows. */
  stated?: [number, number];
}

/** What the functions throw. */
export interface TiletraceError extends Error, Problem<ErrorCode> {}

export interface Reading<P extends Puzzle = Puzzle> {
  /** Upper case, with `.` for an empty cell. */
  rows: string[];
  puzzle: P;
  /** The answer that the text states. */
  expected?: P extends "friends4" ? number : string;
  /** What the text says that the user's code returned: a number or an order, else text for a crash or a hang. */
  got?: number | string;
  warnings: Problem<WarningCode>[];
  /** Where the board starts in the text. */
  line: number;
  column: number;
  /** Where each row stands in the text. */
  places: Place[];
  error?: undefined;
}

export interface Refusal {
  error: Problem<ErrorCode>;
  /** The grid, if it is sound and only breaks its puzzle's rules. */
  draft?: { rows: string[]; puzzle: Puzzle };
  /** Where each row stands in the text, if the error is about rows. */
  places: Place[];
}

export type Entry = Reading | Refusal;

/** `length` blocks of one column, from `row` down, fall by `distance` rows. */
export interface Fall {
  col: number;
  row: number;
  length: number;
  distance: number;
}

export interface Friends4Round {
  /** The top left cell of each 2x2 square. */
  squares: Cell[];
  removed: Cell[];
  /** Lowest first within a column, so that they can be applied in place. */
  falls: Fall[];
}

export interface Friends4Result extends Reading<"friends4"> {
  answer: number;
  /** How floating blocks fall before round 1. */
  settle: Fall[];
  rounds: Friends4Round[];
  finalRows: string[];
}

export interface Route {
  /** One end, the bend if there is one, the other end. */
  path: Cell[];
  /** The first letter or wall (`*`) in the way. */
  blocker?: { tile: string; cell: Cell };
}

export interface Pair {
  tile: string;
  cells: [Cell, Cell];
  /** One if the tiles share a row or column, else two. */
  routes: Route[];
}

export interface SacheonRound {
  tile: string;
  removed: [Cell, Cell];
  /** The route taken: one end, the bend if there is one, the other end. */
  path: Cell[];
  /** Every route of this pair, free or not. */
  routes: Route[];
  /** The earlier letters still standing, all of them blocked. */
  skipped: Pair[];
  /** The later letters, as they stand before this removal. */
  later: Pair[];
}

export interface SacheonResult extends Reading<"sacheon"> {
  /** The order, or `"IMPOSSIBLE"`. */
  answer: string;
  rounds: SacheonRound[];
  /** The pairs left when none can go. */
  stuck: Pair[];
  finalRows: string[];
}

export type Result = Friends4Result | SacheonResult;

export interface Solve<R extends Result> {
  (board: BoardInput, options?: { trace?: true }): R;
  (board: BoardInput, options: { trace: false }): Pick<R, "answer">;
  (board: BoardInput, options?: { trace?: boolean }): R | Pick<R, "answer">;
}

/** Loads the solver. Safe to repeat. */
export function init(): Promise<void>;

export const solve_friends4: Solve<Friends4Result>;

export const solve_sacheon: Solve<SacheonResult>;

/** Every board in the text, in order. Without a `puzzle`, each board's own is guessed. */
export function parse_boards(text: string, options?: { puzzle?: Puzzle }): Entry[];
