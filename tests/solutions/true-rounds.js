// What the JavaScript test programs really do to their boards, to hold a
// followed play against.

import { runInNewContext } from "node:vm";

export const roundsOf = ({ changes, round_ends }) =>
	round_ends.map((end) => changes[end].rows);

/**
 * Runs a program here, with a note of its board between rounds. It throws if
 * the program does, or never ends.
 */
export function trueRounds(source, board) {
	const boards = [board];
	function note() {
		const read = (cell) =>
			(typeof cell === "string" && board.join("").includes(cell) && cell) ||
			".";
		const rows = board.map((row, r) =>
			[...row].map((_, c) => read(note.grid[r][c])).join(""),
		);
		if (String(rows) !== String(boards.at(-1))) boards.push(rows);
	}
	const noted = source
		.replace(/const grid = .*;/, "$& note.grid = grid;")
		.replace(/while \(true\) \{|left.splice\(at, 1\);/, "$& note();");
	const call = `solution(${board.length}, ${board[0].length}, ${JSON.stringify(board)})`;
	runInNewContext(`${noted}; ${call}`, { note }, { timeout: 1000 });
	note();
	return boards.slice(1);
}

export function firstDifference(own, right) {
	const at = [...own, ...right, 0].findIndex(
		(_, round) => String(own[round]) !== String(right[round]),
	);
	return at < 0 ? null : at + 1;
}
