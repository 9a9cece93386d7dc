// Right programs with one fault put in, and the job that each fault spoils.

import { edited, FRIENDS4_PYTHON, listingOf } from "./programs.js";

/** The number, from 1, of the first line that has `text`. */
function lineOf(source, text) {
	const index = source.indexOf(text);
	if (index < 0) throw new Error(`not in the program: ${text}`);
	return source.slice(0, index).split("\n").length;
}

/**
 * `edit` puts the fault in, and keeps each line's number. `sound` has texts of
 * the lines that do other jobs.
 */
function fault({ puzzle, extension, right, job, name, edit, sound }) {
	const original = right ?? listingOf(puzzle, extension);
	return {
		puzzle,
		extension,
		job,
		name,
		source: edited(original, edit),
		faultyLine: lineOf(original, edit[0]),
		soundLines: sound.map((text) => lineOf(original, text)),
	};
}

const friends4 = (fields) => fault({ puzzle: "friends4", ...fields });
const sacheon = (fields) => fault({ puzzle: "sacheon", ...fields });

// A line of each job, as the listings of all four languages write it.
const SQUARE_TEST = "g[r+1][c+1]";
const MARK = "marked[r][c] = marked";
const MOVE = "g[low][c] = g[r][c]";
const ROUTE_TEST = "g[r][c] !=";

/** It removes a block by taking it out of its column, so it has no erases. */
const DELETING_PYTHON = FRIENDS4_PYTHON.replace(
	/columns = \[\[v for .*/,
	"for c, r in sorted(marked, reverse=True):\n            del columns[c][r]",
);

/** It removes each block by shifting those above it down, and counts as it goes. */
const SHIFTING_PYTHON = `def solution(m, n, board):
    g = [list(row) for row in board]
    total = 0
    while True:
        marked = []
        for r in range(m - 1):
            for c in range(n - 1):
                if g[r][c] != '.' and g[r][c] == g[r+1][c] == g[r][c+1] == g[r+1][c+1]:
                    marked += [(r, c), (r+1, c), (r, c+1), (r+1, c+1)]
        if not marked:
            return total
        counted = set(marked)
        for cell in counted:
            total += 1
        for r, c in sorted(set(marked)):
            for y in range(r, 0, -1):
                g[y][c] = g[y-1][c]
            g[0][c] = '.'
`;

export const SHORT_SCAN = friends4({
	extension: "py",
	job: "find",
	name: "the scan stops a column short",
	edit: ["range(n - 1)", "range(n - 2)"],
	sound: [MOVE],
});

export const SHORT_FALL = friends4({
	extension: "js",
	job: "fall",
	name: "the top row never falls",
	edit: ["r >= 0", "r > 0"],
	sound: [SQUARE_TEST, MARK],
});

export const ENDLESS_ROUNDS = friends4({
	extension: "py",
	job: "repeat",
	name: "the rounds never end",
	edit: ["if count == 0", "if count < 0"],
	sound: [SQUARE_TEST, MOVE],
});

export const FAULTS = [
	SHORT_SCAN,
	SHORT_FALL,
	ENDLESS_ROUNDS,
	friends4({
		extension: "py",
		right: SHIFTING_PYTHON,
		job: "remove_and_fall",
		name: "blocks are shifted away from the lowest up",
		edit: ["sorted(set(marked))", "sorted(set(marked), reverse=True)"],
		sound: ["list(row)"],
	}),
	friends4({
		extension: "py",
		right: SHIFTING_PYTHON,
		job: "count",
		name: "the counting loop goes through a list with repeats",
		edit: ["counted = set(marked)", "counted = marked"],
		sound: ["g[y][c] = g[y-1][c]"],
	}),
	friends4({
		extension: "js",
		job: "find",
		name: "no square is ever found",
		edit: ['t !== "."', 't === "."'],
		sound: [MOVE],
	}),
	friends4({
		extension: "js",
		job: "letter",
		name: "X is taken for an empty cell",
		edit: ['t !== "."', 't !== "." && t !== "X"'],
		sound: [MARK, MOVE],
	}),
	friends4({
		extension: "py",
		job: "crash",
		name: "the scan runs off the board",
		edit: ["range(m - 1)", "range(m)"],
		sound: [MOVE],
	}),
	friends4({
		extension: "java",
		job: "crash",
		name: "the fall starts below the board",
		edit: ["r = g.length - 1", "r = g.length"],
		sound: [SQUARE_TEST, MARK],
	}),
	friends4({
		extension: "js",
		job: "find",
		name: "three blocks pass for a square",
		edit: [" && t === g[r+1][c+1]", ""],
		sound: [MOVE],
	}),
	friends4({
		extension: "java",
		job: "find",
		name: "a corner of each square is not marked",
		edit: ["marked[r+1][c] = marked[r+1][c+1]", "marked[r+1][c]"],
		sound: [MOVE],
	}),
	friends4({
		extension: "java",
		job: "find",
		name: "the scan stops a column short",
		edit: ["c < n - 1", "c < n - 2"],
		sound: [MOVE],
	}),
	friends4({
		extension: "java",
		job: "fall",
		name: "the top row never falls",
		edit: ["r >= 0", "r > 0"],
		sound: [SQUARE_TEST, MARK],
	}),
	friends4({
		extension: "cpp",
		job: "fall",
		name: "a block that falls leaves a copy",
		edit: ["g[r][c] = '.';\n      blanks", "\n      blanks"],
		sound: [SQUARE_TEST, MARK],
	}),
	friends4({
		extension: "py",
		right: DELETING_PYTHON,
		job: "remove_and_fall",
		name: "a column loses its top block in place of the marked one",
		edit: ["del columns[c][r]", "del columns[c][-1]"],
		sound: ["reversed(board)"],
	}),
	friends4({
		extension: "js",
		job: "repeat",
		name: "only one round is played",
		edit: ["while (true) {", "while (true) { if (answer > 0) return answer;"],
		sound: [MOVE],
	}),
	friends4({
		extension: "py",
		job: "count",
		name: "only the last round is counted",
		edit: ["answer += count", "answer = count"],
		sound: [SQUARE_TEST, MOVE],
	}),
	friends4({
		extension: "java",
		job: "count",
		name: "only the last round is counted",
		edit: ["answer += count", "answer = count"],
		sound: [SQUARE_TEST, MOVE],
	}),
	sacheon({
		extension: "py",
		job: "route",
		name: "a route goes through walls",
		edit: ["g[r][c] != '.'", "g[r][c] not in '.*'"],
		sound: ["answer += t", "del places[t]"],
	}),
	sacheon({
		extension: "cpp",
		job: "route",
		name: "only one corner is tried",
		edit: ["return clear(g, t, r1, c1, r2, c1)", "return false"],
		sound: ["answer += t", "places.erase(t)"],
	}),
	sacheon({
		extension: "java",
		job: "route",
		name: "only one corner is tried",
		edit: ["return clear(g, t, r1, c1, r2, c1)", "return false"],
		sound: ["answer += t", "places.remove(t)"],
	}),
	sacheon({
		extension: "js",
		job: "order",
		name: "the letters are not sorted",
		edit: [".sort()", ""],
		sound: [ROUTE_TEST],
	}),
	sacheon({
		extension: "java",
		job: "order",
		name: "the letters are tried from the last",
		edit: ["places.keySet()", "places.descendingKeySet()"],
		sound: [ROUTE_TEST],
	}),
	sacheon({
		extension: "py",
		job: "ending",
		name: "a board that is stuck gives the order so far",
		edit: ["return 'IMPOSSIBLE'", "return answer"],
		sound: [ROUTE_TEST],
	}),
	sacheon({
		extension: "java",
		job: "ending",
		name: "a board that is stuck gives the order so far",
		edit: ['return "IMPOSSIBLE"', "return answer"],
		sound: [ROUTE_TEST],
	}),
];
