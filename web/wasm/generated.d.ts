// Generated from the Rust types by `npm run types`. Do not edit.

export type Answer = number | string;

export type Blocker = {
	/**
	 * A letter, or `*` for a wall.
	 */
	tile: string;
	cell: [number, number];
};

/**
 * Each cell is one of A-Z, [`EMPTY`] or [`WALL`]; each side is 1 to [`MAX_SIDE`].
 */
export type Board = string[];

/**
 * The board, upright, after a line changed it.
 */
export type Change = { line: number; rows: Board };

export type Counterexample = {
	board: Board;
	/**
	 * The board that must be solved first for the failure to show.
	 */
	before: Board | null;
	expected: Answer;
	printed: string;
	suspects: Array<Suspect>;
	fact: Fact | null;
	boards: number;
} & (
	| { outcome: "count"; got: number }
	| { outcome: "order"; got: string }
	| { outcome: "other"; got: string }
	| { outcome: "threw"; got: string }
	| { outcome: "exhausted"; got: string }
	| { outcome: "hung" }
);

/**
 * A sound grid that breaks its puzzle's rules, so that an editor can still show it.
 */
export type Draft = { rows: Board; puzzle: Puzzle };

/**
 * How a call that can be judged has ended.
 */
export type Ending =
	| { outcome: "count"; got: number }
	| { outcome: "order"; got: string }
	| { outcome: "other"; got: string }
	| { outcome: "threw"; got: string }
	| { outcome: "exhausted"; got: string }
	| { outcome: "hung" };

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
	| "too_many_boards"
	| "nested_too_deep"
	| "wrong_type"
	| "unknown_puzzle"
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

/**
 * A board that is answered wrongly if the file's own call of `solution` has run.
 */
export type ExampleCall = { board: Board; expected: Answer } & (
	| { outcome: "count"; got: number }
	| { outcome: "order"; got: string }
	| { outcome: "other"; got: string }
	| { outcome: "threw"; got: string }
	| { outcome: "exhausted"; got: string }
	| { outcome: "hung" }
);

export type Fact =
	| { fact: "total_after_round"; round: number }
	| { fact: "blocks_left" }
	| { fact: "too_many"; count: number }
	| { fact: "too_few"; count: number }
	| { fact: "stops_after_round"; round: number }
	| { fact: "takes_blocked"; round: number; tile: string }
	| { fact: "takes_later"; round: number; tile: string; first: string };

/**
 * `length` blocks of one column, from `row` down, fall by `distance` rows.
 */
export type Fall = {
	col: number;
	row: number;
	length: number;
	distance: number;
};

export type Friends4Round = {
	/**
	 * The top left cell of each square, in reading order.
	 */
	squares: Array<[number, number]>;
	/**
	 * In reading order.
	 */
	removed: Array<[number, number]>;
	/**
	 * Lowest first within a column, so that they can be applied in place.
	 */
	falls: Array<Fall>;
};

export type Friends4Trace = {
	answer: number;
	/**
	 * How floating blocks fall before round 1.
	 */
	settle: Array<Fall>;
	rounds: Array<Friends4Round>;
	finalRows: Board;
};

export type Got = number | string;

export type Guess = {
	/**
	 * The mistakes that give the same result here. One is listed again if its forms differ on the
	 * telling board.
	 */
	predictions: Array<Prediction>;
	/**
	 * The smallest board on which they differ most, from each other and from the right answer.
	 */
	telling?: Board;
	/**
	 * What is so of the answer, whatever its cause.
	 */
	fact?: Message;
};

export type Leftover = "last_call" | "own_examples";

/**
 * A letter that does not stand twice.
 */
export type Letter = {
	text: string;
	found: number;
	/**
	 * The first 30 of the letter's cells.
	 */
	cells: Array<[number, number]>;
};

export type Message =
	| string
	| number
	| { key: string; values: Array<[string, Message]> }
	| Array<Message>;

export type Mistake =
	| "counts_overlaps"
	| "erases_while_scanning"
	| "falls_part_way"
	| "fall_reverses"
	| "letter_as_empty"
	| "joined_key"
	| "swaps_sides"
	| "empty_squares"
	| "connected_area"
	| "one_round"
	| "top_row_stays"
	| "no_restart"
	| "unchecked_direction"
	| "one_route"
	| "two_bends"
	| "visited_any_direction"
	| "partial_order"
	| "swapped_bounds"
	| "unsorted_letters"
	| "never_gives_up"
	| "keeps_state"
	| "wrong_type";

export type MistakenPlay = {
	/**
	 * The board after each round.
	 */
	rounds: Array<Board>;
	/**
	 * The ends and bends of each round's route, in a puzzle that has routes.
	 */
	routes: Array<Array<[number, number]>>;
	/**
	 * Says what the mistake is.
	 */
	message: Message;
} & (
	| { outcome: "count"; got: number }
	| { outcome: "order"; got: string }
	| { outcome: "other"; got: string }
	| { outcome: "threw"; got: string }
	| { outcome: "exhausted"; got: string }
	| { outcome: "hung" }
);

/**
 * What else there is in the text that holds the prints.
 */
export type Origin = "output" | "log" | "paste";

export type Outcome =
	"count" | "order" | "other" | "threw" | "hung" | "exhausted" | UnjudgedReason;

export type OwnPlay = {
	/**
	 * The name of the variable that holds the board.
	 */
	variable: string;
	/**
	 * What it holds where the first tile went, if the puzzle's own sign for that is another.
	 */
	blank?: string;
	changes: Array<Change>;
	/**
	 * The places in `changes` of those that end a round.
	 */
	round_ends: Array<number>;
	/**
	 * The first round, from 1, that does not end as the right play's does.
	 */
	differs?: number;
	/**
	 * The place of the change in that round from which a tile that should stay is gone, or else of
	 * its last.
	 */
	leaves?: number;
	/**
	 * The lines that ran after the last change, each once, the latest last.
	 */
	last_lines: Array<number>;
	/**
	 * Whether the recording ended before the program did.
	 */
	is_cut: boolean;
	/**
	 * Whether it ended before the last round of the right play, with no difference so far. Nothing
	 * is known of the rest.
	 */
	misses_rounds: boolean;
};

export type Pair = {
	tile: string;
	cells: [[number, number], [number, number]];
	/**
	 * One if the tiles share a row or column, else two.
	 */
	routes: Array<Route>;
};

export type Phase = "searching" | "shrinking" | "confirming" | "following";

/**
 * A stretch of the source. All three count Unicode code points, and `line` and `column` start at 1.
 */
export type Place = { line: number; column: number; length: number };

/**
 * A suspect, and what it would do on the telling board.
 */
export type Prediction = {
	suspect: Suspect;
	/**
	 * Says what the mistake is.
	 */
	message: Message;
} & (
	| { outcome: "count"; got: number }
	| { outcome: "order"; got: string }
	| { outcome: "other"; got: string }
	| { outcome: "threw"; got: string }
	| { outcome: "exhausted"; got: string }
	| { outcome: "hung" }
);

export type PrintedPlay = {
	/**
	 * The starting board, upright.
	 */
	board: Board;
	rounds: Array<Board>;
	/**
	 * The last print, if it may be from before its fall or from after a fall that did nothing.
	 * `rounds` has it fallen.
	 */
	unfallen?: Board;
	/**
	 * Whether the prints were taken to be turned or flipped.
	 */
	is_turned: boolean;
	/**
	 * The line, from 1, where tiles that cannot follow from those rounds begin. Nothing from there
	 * on was read.
	 */
	unread_from?: number;
	/**
	 * Whether they are only the first rounds of the right play. The program may have gone on
	 * without printing.
	 */
	ends_early: boolean;
	/**
	 * How many of the rounds were not printed. They are taken to be right.
	 */
	skipped: number;
};

/**
 * Which facts are set depends on the code; `docs/input.md` lists them.
 */
export type Problem = {
	code: ErrorCode;
	reason?: Reason;
	/**
	 * From 1.
	 */
	line?: number;
	/**
	 * From 1, in Unicode code points.
	 */
	column?: number;
	/**
	 * From 0, as in a cell.
	 */
	row?: number;
	found?: number;
	wanted?: number;
	/**
	 * The letter, character or cell in question.
	 */
	text?: string;
	cells?: Array<[number, number]>;
	/**
	 * Every unpaired letter. `text`, `found` and `cells` are those of the first.
	 */
	letters?: Array<Letter>;
	/**
	 * The board's `[height, width]`.
	 */
	size?: [number, number];
	/**
	 * The m and n written beside the board, or the least and greatest side that the judge allows.
	 */
	stated?: [number, number];
};

export type Puzzle = "friends4" | "sacheon";

export type Reading = {
	rows: Board;
	puzzle: Puzzle;
	/**
	 * The answer that the text states.
	 */
	expected?: Answer;
	/**
	 * What the text says that the user's code returned.
	 */
	got?: Got;
	warnings: Array<Problem>;
	/**
	 * Where the board starts.
	 */
	line: number;
	column: number;
	/**
	 * Where each row stands in the text.
	 */
	places: Array<Place>;
};

/**
 * A closer cause than the code gives. It has wording of its own.
 */
export type Reason =
	| "korean_keyboard"
	| "shortened"
	| "numbers"
	| "flags"
	| "console_table"
	| "side_by_side";

/**
 * One line that ran.
 */
export type RecordedStep = {
	line: number;
	function: string;
	/**
	 * Whether the line only goes on, after a function that it called or a turn of its loop.
	 */
	is_resumed: boolean;
	/**
	 * Each cell as its variable's name, a list of that variable, and a place in the list.
	 */
	reads: Array<[string, number, number]>;
	vars: Array<[string, string, Array<[number, number]> | null]>;
};

export type Recording = {
	/**
	 * The first lines that ran, in full. There is a limit to these, and the rest of the recording
	 * may go on past it.
	 */
	steps: Array<RecordedStep>;
	has_more_steps: boolean;
	writes: Array<Write>;
	/**
	 * The lines that ran after the last write.
	 */
	ran: Array<number>;
	/**
	 * Each line that ran, and how often.
	 */
	counts: Array<[number, number]>;
	/**
	 * What the call returned, as text, if it came to an end by itself.
	 */
	returned?: string;
	/**
	 * Whether the recorder ended the call, having reached one of its bounds.
	 */
	is_cut: boolean;
};

export type Refusal = {
	error: Problem;
	draft?: Draft;
	/**
	 * Doubts about which rows belong to the draft. One of them may be the error's real cause.
	 */
	warnings: Array<Problem>;
	/**
	 * Where each row stands in the text, if the error is about rows.
	 */
	places: Array<Place>;
};

export type Route = {
	/**
	 * One end, the bend if there is one, the other end.
	 */
	path: Array<[number, number]>;
	blocker?: Blocker;
};

/**
 * As the drivers write it in JSON: `{ "outcome": "count", "text": "14" }`.
 */
export type Run = {
	outcome: Outcome;
	text?: string;
	printed?: string;
	/**
	 * When asked to record, a script's driver gives a recording, and a marked program on the page
	 * its tape.
	 */
	recording?: Recording;
	tape?: string;
};

export type SacheonRound = {
	tile: string;
	removed: [[number, number], [number, number]];
	/**
	 * The route taken.
	 */
	path: Array<[number, number]>;
	/**
	 * Every route of this pair, free or not.
	 */
	routes: Array<Route>;
	/**
	 * The earlier letters still standing, all of them blocked.
	 */
	skipped: Array<Pair>;
	/**
	 * The later letters, as they stand before this removal.
	 */
	later: Array<Pair>;
};

export type SacheonTrace = {
	answer: string;
	rounds: Array<SacheonRound>;
	/**
	 * The pairs left when none can go; empty unless the answer is IMPOSSIBLE.
	 */
	stuck: Array<Pair>;
	finalRows: Board;
};

/**
 * The first four can be checked. The others can only be named.
 */
export type SourceLanguage =
	| "JavaScript"
	| "Python"
	| "Java"
	| "C++"
	| "C"
	| "C#"
	| "Go"
	| "Kotlin"
	| "Ruby"
	| "Rust"
	| "Scala"
	| "Swift"
	| "TypeScript";

export type Step = {
	line: number;
	/**
	 * It is left out while it stays the same.
	 */
	function?: string;
	reads?: Array<[number, number]>;
	/**
	 * Each cell with what it then holds, which is empty if its list no longer has it.
	 */
	writes?: Array<[number, number, string]>;
	/**
	 * Those that differ from the function's last step. One that is gone has no value.
	 */
	vars?: Array<[string, StepValue | null]>;
};

export type StepValue = string | Array<[number, number]>;

export type Suspect = {
	mistake: Mistake;
	/**
	 * The first round, from 1, in which it parts from the right play.
	 */
	round: number;
	/**
	 * The letter that the program takes for something else, if the mistake is about one.
	 */
	letter?: string;
};

export type Trace = Friends4Trace | SacheonTrace;

export type Trap = {
	/**
	 * The trap's title is worded under the key `trap_NAME`.
	 */
	name: string;
	board: Board;
	/**
	 * The mistake that it is there to show. It may expose others too.
	 */
	mistake: Mistake;
};

export type UnjudgedReason =
	| "unreadable_file"
	| "unknown_language"
	| "syntax_error"
	| "no_solution"
	| "missing_module"
	| "missing_compiler"
	| "load_failed"
	| "runtime_limit"
	| "too_slow"
	| "unsteady"
	| "other_puzzle"
	| "stopped"
	| "sandbox_failed"
	| "download_failed"
	| "site_updated"
	| "no_compiler"
	| "compile_timeout"
	| "checker_failed";

export type Unread = "no_evidence" | "cut_off" | "other_deck";

/**
 * `boards` is how many were tried.
 */
export type Verdict =
	| { verdict: "pass"; boards: number; example_call: ExampleCall | null }
	| ({ verdict: "counterexample" } & Counterexample)
	| {
			verdict: "unjudged";
			cause: UnjudgedReason;
			detail: string;
			/**
			 * The board that left the program unjudged.
			 */
			board: Board | null;
			boards: number;
			example_call: ExampleCall | null;
	  };

/**
 * Steps count from 1. Step 0 is the moment before the first line.
 */
export type Walk = {
	rows: Board;
	steps: Array<Step>;
	/**
	 * The variable whose cells are read and written, if one holds the board.
	 */
	variable?: string;
	/**
	 * What each text in a cell stands for: a letter, `*` or `.`. Any other text is a mark of the
	 * program's own.
	 */
	legend: Array<[string, string]>;
	/**
	 * The step that ends each round. Rounds are known only if the program's play is.
	 */
	round_ends: Array<number>;
	/**
	 * The step at which it leaves the right play.
	 */
	astray?: number;
	/**
	 * What it returned, if that was recorded.
	 */
	returned?: string;
	/**
	 * Whether the program ran on after the last step.
	 */
	is_cut: boolean;
};

export type Wording = {
	/**
	 * Whole sentences. The first says which verdict it is.
	 */
	headline: Array<Message>;
	/**
	 * What a compiler or a runtime said.
	 */
	detail: Message | null;
	/**
	 * The sentences that introduce the mistakes, or stand in their place.
	 */
	cause: Array<Message>;
	/**
	 * One for each suspect.
	 */
	mistakes: Array<Message>;
};

/**
 * A variable's new value.
 */
export type Write = {
	/**
	 * `function:variable`
	 */
	name: string;
	line: number;
	/**
	 * The step that made it, from 1. It is 0 for the arguments.
	 */
	step: number;
	/**
	 * The lines that ran since the write before, each once, the latest last.
	 */
	ran: Array<number>;
	/**
	 * A list that has not changed is null.
	 */
	lists: Array<Array<string> | null>;
};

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
