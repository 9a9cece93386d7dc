import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, parse_boards } from "tiletrace";

await init();

const distinct = (boards) => [...new Set(boards.map((rows) => rows.join("/")))];

for (const wanted of JSON.parse(
	readFileSync(new URL("../fixtures/pastes.json", import.meta.url), "utf8"),
)) {
	test(`paste: ${wanted.name}`, () => {
		const found = parse_boards(wanted.text, { puzzle: wanted.choice });
		const read = found.filter((entry) => !entry.error);
		for (const problem of found.flatMap(
			(entry) => entry.error ?? entry.warnings,
		)) {
			assert.doesNotMatch(problem.message, /undefined|NaN|\{\w+\}/);
		}
		if (wanted.expect === "none") return assert.deepEqual(found, []);
		if (wanted.expect === "error")
			return assert.deepEqual([found.length, read.length], [1, 0]);
		const boards = distinct(wanted.boards);
		if (wanted.expect === "boards-or-message") {
			assert.notEqual(found.length, 0);
			return assert.deepEqual(
				read.filter(
					(entry) =>
						!boards.includes(entry.rows.join("/")) && !entry.warnings.length,
				),
				[],
			);
		}
		assert.deepEqual(read, found);
		assert.deepEqual(distinct(read.map((entry) => entry.rows)), boards);
		if (wanted.warns)
			assert.ok(read.every((entry) => entry.warnings.length > 0));
		if (wanted.clean)
			assert.deepEqual(
				read.flatMap((entry) => entry.warnings),
				[],
			);
		const each = (name) => read.map((entry) => entry[name] ?? null);
		if (wanted.puzzle)
			assert.deepEqual(new Set(each("puzzle")), new Set([wanted.puzzle]));
		// An answer that may be missed is still never given to another board.
		if (wanted.maybe)
			assert.ok(
				each("expected").every(
					(answer, at) => answer === null || answer === wanted.maybe[at],
				),
			);
		for (const name of ["expected", "got"])
			if (wanted[name]) assert.deepEqual(each(name), wanted[name]);
	});
}
