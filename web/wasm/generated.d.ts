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
 * An `if` statement. An `else if` is one too, inside the `if` before it.
 */
export type Branch = {
	lines: [number, number];
	/**
	 * The lines from `if` to the end of its condition.
	 */
	condition: [number, number];
};

/**
 * The board, upright, after a line changed it.
 */
export type Change = { line: number; rows: Board };

export type Counterexample = {
	board: Board;
	/**
	 * The board that must be solved first, in the same process, for the failure to show.
	 */
	before: Board | null;
	expected: Answer;
	/**
	 * What the program printed during the call.
	 */
	printed: string;
	/**
	 * The likely causes. There are several if they cannot be told apart, and none if no known
	 * mistake fits.
	 */
	suspects: Array<Suspect>;
	fact: Fact | null;
	/**
	 * How many boards were tried.
	 */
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
 * How a call ended, with its value or error. This is the part of a [`Run`] that a verdict shows.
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
 * A board that the program gets wrong only after the file's own example call of `solution`.
 */
export type ExampleCall = { board: Board; expected: Answer } & (
	| { outcome: "count"; got: number }
	| { outcome: "order"; got: string }
	| { outcome: "other"; got: string }
	| { outcome: "threw"; got: string }
	| { outcome: "exhausted"; got: string }
	| { outcome: "hung" }
);

/**
 * How a wrong answer relates to the right play. Rounds count from 1.
 */
export type Fact =
	| { fact: "total_after_round"; round: number }
	| { fact: "blocks_left" }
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

/**
 * The part of a wrong program to look at. It does not claim that any one line is at fault.
 */
export type Focus = {
	job: Job;
	/**
	 * The round in which the job failed, from 1, if it failed in one.
	 */
	round?: number;
	/**
	 * The code that does the job, in order.
	 */
	lines: Array<[number, number]>;
	/**
	 * The first and the last step of the walk in which those lines did the job wrongly. Other
	 * lines may run in between. There are none if the walk was cut before then.
	 */
	steps?: [number, number];
	/**
	 * The cells that are wrong after the last of those steps.
	 */
	wrong_cells: Array<[number, number]>;
	/**
	 * The letter of the pair that the job was about.
	 */
	tile?: string;
};

/**
 * What to say of the job that failed.
 */
export type FocusWording = {
	/**
	 * The short names of the jobs that were seen to be done rightly, and of the one that failed.
	 */
	sound_jobs: Array<Message>;
	failed_job: Message;
	/**
	 * A sentence on what the board shows.
	 */
	symptom: Message;
	/**
	 * A phrase for the code that does the job, which is followed by its `lines`.
	 */
	code: Message;
	/**
	 * Such as "lines 18–22".
	 */
	lines: Message;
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

/**
 * One call of a function that the user wrote.
 */
export type FunctionCall = {
	function: string;
	/**
	 * A short text for each argument. One that is too large to show is its parameter's name.
	 */
	args: Array<string>;
	/**
	 * What it returned, as a short text. There is none if it returned nothing, or did not end.
	 */
	result: string | null;
	/**
	 * The first and the last step that ran during the call, from 1.
	 */
	first: number;
	last: number;
	/**
	 * How many calls it lies inside. It is 0 for `solution`.
	 */
	depth: number;
};

/**
 * What the user's code returned, according to a pasted test report.
 */
export type Got = number | string;

export type Guess = {
	/**
	 * The mistakes that give the same result here. A mistake is listed more than once if its
	 * variants differ on the telling board.
	 */
	predictions: Array<Prediction>;
	/**
	 * The smallest board on which they differ most, from each other and from the right answer.
	 */
	telling?: Board;
	/**
	 * What is true of the answer, whatever its cause.
	 */
	fact?: Message;
};

/**
 * One thing that every solution must do.
 */
export type Job =
	| "letter"
	| "crash"
	| "find"
	| "fall"
	| "remove_and_fall"
	| "repeat"
	| "count"
	| "route"
	| "order"
	| "ending";

/**
 * Which earlier calls of `solution` may have left state behind for a call.
 */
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

/**
 * One run of a loop, from its entry until it is left.
 */
export type LoopRun = {
	/**
	 * The line of the loop's header.
	 */
	line: number;
	/**
	 * The first and the last step of the run, from 1. The steps of calls in its body lie within.
	 */
	first: number;
	last: number;
	/**
	 * The depth of the call that it runs in.
	 */
	depth: number;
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
 * Where a text with printed boards comes from. That says what else it may hold.
 */
export type Origin = "output" | "log" | "paste";

/**
 * The kind of result that a call had.
 */
export type Outcome =
	"count" | "order" | "other" | "threw" | "hung" | "exhausted" | UnjudgedReason;

/**
 * In each list, a part comes before those inside it.
 */
export type Outline = {
	/**
	 * The functions, methods and lambdas. A lambda with no name counts only if its body is a block.
	 */
	functions: Array<OutlineFunction>;
	/**
	 * The loop statements, each with its header. A comprehension is part of its statement.
	 */
	loops: Array<[number, number]>;
	/**
	 * The `if` statements, each with all of its `else` parts.
	 */
	branches: Array<Branch>;
	/**
	 * The statements that take more than one line, and hold no other statement.
	 */
	long_statements: Array<[number, number]>;
};

export type OutlineFunction = {
	/**
	 * The name by which it is called. It is empty for a callback that has none.
	 */
	name: string;
	lines: [number, number];
};

/**
 * What a program did to its board, compared with the right play.
 */
export type OwnPlay = {
	/**
	 * The name of the variable that holds the board.
	 */
	variable: string;
	/**
	 * What the program writes in place of its first tile, if the puzzle has a sign for empty and
	 * this is another.
	 */
	blank?: string;
	changes: Array<Change>;
	/**
	 * The indexes of the `changes` that end a round.
	 */
	round_ends: Array<number>;
	/**
	 * The first round, from 1, that does not end as the right play's does.
	 */
	differs?: number;
	/**
	 * The index of the change at which that round goes wrong: the one from which a tile that
	 * should stay is gone, or else the round's last. There is none if the program never plays the
	 * round.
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
	 * Whether the recording ended before the last round of the right play, with no difference so
	 * far. Nothing is known of the rest.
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

/**
 * What a check is busy with, for its progress display.
 */
export type Phase =
	"searching" | "shrinking" | "confirming" | "diagnosing" | "following";

/**
 * A stretch of the source. All three count Unicode code points, and `line` and `column` start at
 * 1.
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

/**
 * The rounds that a program printed.
 */
export type PrintedPlay = {
	/**
	 * The starting board, upright.
	 */
	board: Board;
	/**
	 * The board after each round.
	 */
	rounds: Array<Board>;
	/**
	 * The last board as it was printed, if its blocks float and `rounds` has them fallen. It may
	 * be from before the fall, or from after a fall that did nothing.
	 */
	unfallen?: Board;
	/**
	 * Whether the prints were taken to be turned or flipped.
	 */
	is_turned: boolean;
	/**
	 * The line, from 1, of the first print that cannot follow from those rounds. Nothing from
	 * there on was read.
	 */
	unread_from?: number;
	/**
	 * Whether the rounds are only the first ones of the right play. The program may have gone on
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

/**
 * A board that was read, with what the text says about it.
 */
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
	 * Whether the line had begun earlier, and goes on after a function that it called or after
	 * the body of its loop.
	 */
	is_resumed: boolean;
	/**
	 * Each read of `name[list][item]`, as `(name, list, item)`.
	 */
	reads: Array<[string, number, number]>;
	/**
	 * The function's variables after the line, as `(name, text, pairs)`. The text is empty if the
	 * value is too long to show. The pairs of numbers that the value holds may turn out to be
	 * cells.
	 */
	vars: Array<[string, string, Array<[number, number]> | null]>;
	/**
	 * How the line's condition came out, if it is an `if` or a `while`.
	 */
	condition: boolean | null;
};

/**
 * One call of the user's program, as a driver saw it.
 */
export type Recording = {
	/**
	 * The shape of the code that ran.
	 */
	outline: Outline;
	/**
	 * The first lines that ran, in detail. Their number is limited, and the other fields go on
	 * past that limit.
	 */
	steps: Array<RecordedStep>;
	/**
	 * Whether more lines ran than `steps` has room for.
	 */
	has_more_steps: boolean;
	/**
	 * The calls of the user's functions that began within `steps`, in order of entry.
	 */
	calls: Array<FunctionCall>;
	/**
	 * The changes of all variables, in the order in which they were made.
	 */
	writes: Array<Write>;
	/**
	 * The lines that ran after the last write, each once, the latest last.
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
	 * Whether the driver ended the call, because it reached a limit.
	 */
	is_cut: boolean;
};

/**
 * A board that could not be read, and why.
 */
export type Refusal = {
	error: Problem;
	draft?: RefusedBoard;
	/**
	 * Doubts about which rows belong to the draft. One of them may be the error's real cause.
	 */
	warnings: Array<Problem>;
	/**
	 * Where each row stands in the text, if the error is about rows.
	 */
	places: Array<Place>;
};

/**
 * A grid of valid cells that breaks its puzzle's rules, as when a letter has no partner. It is
 * given so that an editor can still show it.
 */
export type RefusedBoard = { rows: Board; puzzle: Puzzle };

export type Route = {
	/**
	 * One end, the bend if there is one, the other end.
	 */
	path: Array<[number, number]>;
	blocker?: Blocker;
};

/**
 * The result of one call, as the drivers write it in JSON:
 * `{ "outcome": "count", "text": "14" }`.
 */
export type Run = {
	outcome: Outcome;
	/**
	 * The value that was returned, or the error's message.
	 */
	text?: string;
	/**
	 * What the program printed during the call.
	 */
	printed?: string;
	/**
	 * What a JavaScript or Python driver gives when it is asked to record.
	 */
	recording?: Recording;
	/**
	 * What instrumented C++ gives on the page when it is asked to record.
	 */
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
 * JavaScript, Python, Java and C++ can be checked. The others are recognised only so that the user
 * can be told that they cannot.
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

/**
 * One line that ran.
 */
export type Step = {
	line: number;
	/**
	 * The line's function. It is left out while it stays the same.
	 */
	function?: string;
	/**
	 * The cells that the line read.
	 */
	reads?: Array<[number, number]>;
	/**
	 * The cells that it changed, as `(row, col, text)`. The text is empty if the program's list
	 * has lost that cell.
	 */
	writes?: Array<[number, number, string]>;
	/**
	 * The blocks that it copied to another cell, as `(from, to)`. Each `to` is among the `writes`.
	 */
	moves?: Array<[[number, number], [number, number]]>;
	/**
	 * The variables that differ from the function's last step. One that is gone has no value.
	 */
	vars?: Array<[string, StepValue | null]>;
	/**
	 * How the line's condition came out, if it is an `if` or a `while`.
	 */
	condition?: boolean;
};

/**
 * A variable's value: a short text, or the cells that it holds, in its own order.
 */
export type StepValue = string | Array<[number, number]>;

/**
 * A mistake that the program is thought to have.
 */
export type Suspect = {
	mistake: Mistake;
	/**
	 * The first round, from 1, in which the mistake's play differs from the right one.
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
	 * The mistake that the trap was made to show. It may expose others too.
	 */
	mistake: Mistake;
};

/**
 * Why a program can be called neither right nor wrong.
 */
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
 * In each variant, `boards` is how many boards were tried.
 */
export type Verdict =
	| { verdict: "pass"; boards: number; example_call: ExampleCall | null }
	| ({ verdict: "counterexample" } & Counterexample)
	| {
			verdict: "unjudged";
			cause: UnjudgedReason;
			/**
			 * What a compiler or a runtime said, or which board it was. It may be empty.
			 */
			detail: string;
			/**
			 * The board that left the program unjudged.
			 */
			board: Board | null;
			boards: number;
			example_call: ExampleCall | null;
	  };

/**
 * A call, line by line. Steps count from 1, and step 0 is the moment before the first line.
 */
export type Walk = {
	/**
	 * The starting board.
	 */
	rows: Board;
	steps: Array<Step>;
	/**
	 * The calls of the user's functions, in order of entry. A stored walk may lack them.
	 */
	calls?: Array<FunctionCall>;
	/**
	 * Each run of a loop, in order of entry. A stored walk may lack them.
	 */
	loops?: Array<LoopRun>;
	/**
	 * The variable whose cells are read and written, if one holds the board.
	 */
	variable?: string;
	/**
	 * Whether `variable[row][col]` is that cell of the upright board, all through the call.
	 */
	is_upright?: boolean;
	/**
	 * What each text in a cell stands for: a letter, `*` or `.`. Any other text is a flag of the
	 * program's own.
	 */
	legend: Array<[string, string]>;
	/**
	 * The step that ends each round. Rounds are known only if the program's play is.
	 */
	round_ends: Array<number>;
	/**
	 * The step at which the program leaves the right play.
	 */
	astray?: number;
	/**
	 * The part of the code to look at, if the program is wrong and that part is known.
	 */
	focus?: Focus;
	/**
	 * What the program returned, if that was recorded.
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
	focus: FocusWording | null;
	/**
	 * The sentence that introduces the mistakes, or a fact about the answer in their place.
	 */
	cause: Message | null;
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
	 * `function:variable`, or `:variable` for a global.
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
	 * The variable's lists. One that has not changed is null.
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
