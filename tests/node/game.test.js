// A reader's game on random boards, held against the rules as this file spells
// them out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import {
	init,
	solve_friends4,
	solve_sacheon,
} from "../../dist/package/index.js";
import { Game } from "../../web/player/play/game.js";
import { randomBlocks, randomPairs, seeded } from "../bench/boards.js";

await init();

const cellsOf = (rows) =>
	rows.flatMap((text, row) => [...text].map((_, col) => [row, col]));
const boardOf = (game) => game.frameAt(game.step).grid.rows();
const squareAt = ([row, col]) =>
	[0, 1].flatMap((down) => [0, 1].map((across) => [row + down, col + across]));

function squaresIn(rows) {
	const isSquare = (cells) =>
		cells.every(
			([row, col]) => rows[row]?.[col] === rows[cells[0][0]][cells[0][1]],
		);
	return cellsOf(rows)
		.filter(([row, col]) => rows[row][col] !== ".")
		.map(squareAt)
		.filter(isSquare);
}

function isFree(rows, tile) {
	const [one, other] = cellsOf(rows).filter(
		([row, col]) => rows[row][col] === tile,
	);
	const isBetween = (cell, from, to) =>
		[0, 1].every(
			(axis) => (cell[axis] - from[axis]) * (cell[axis] - to[axis]) <= 0,
		);
	const isClear = (bend) =>
		cellsOf(rows)
			.filter(
				(cell) => isBetween(cell, one, bend) || isBetween(cell, bend, other),
			)
			.every(([row, col]) => [".", tile].includes(rows[row][col]));
	return isClear([one[0], other[1]]) || isClear([other[0], one[1]]);
}

/** Nothing that a game says before its end has the answer in it. */
function assertHidden(game) {
	const { timeline } = game;
	const said = timeline
		.sampleSteps()
		.flatMap((step) => [
			timeline.caption("en", step),
			timeline.score("en", step),
		]);
	assert.doesNotMatch(
		[...said, ...timeline.pairCaptions("en")].join(),
		/answer|IMPOSSIBLE|Removed/,
	);
	assert.deepEqual(game.pairsAt(game.step), []);
}

test("Friends4: a choice is right if it is the blocks of all squares, and a wrong one is shown a true fault", () => {
	const random = seeded(26);
	const seen = new Set();
	for (let count = 0; count < 300; count++) {
		const result = solve_friends4(
			randomBlocks(random, 2 + random(5), 2 + random(5), 2),
		);
		const game = new Game(result);
		let [total, mistakes] = [0, 0];
		while (!game.ending) {
			assertHidden(game);
			const [rows, { turn, said }] = [boardOf(game), game];
			const squares = squaresIn(rows);
			const going = new Set(squares.flat().map(String));
			const blocks = cellsOf(rows).filter(
				([row, col]) => rows[row][col] !== ".",
			);
			const flipped = random(2) ? blocks[random(blocks.length)] : undefined;
			const chosen = blocks.filter(
				(cell) => going.has(String(cell)) !== (cell === flipped),
			);
			game.move(chosen);
			seen.add(game.said.key);
			if (!flipped) {
				assert.ok(game.ending || game.turn === turn + 1);
				total += chosen.length;
				continue;
			}
			if (!isDeepStrictEqual(said, game.said)) mistakes++;
			assert.deepEqual([game.turn, game.ending], [turn, undefined]);
			const missed = squares.find((cells) =>
				cells.some((cell) => String(cell) === String(flipped)),
			);
			assert.deepEqual(
				game.said,
				missed
					? { key: "missed", cells: missed }
					: { key: "stray", cells: [flipped] },
			);
		}
		assert.deepEqual(
			[game.ending, total, game.mistakes],
			["solved", result.answer, mistakes],
		);
	}
	assert.deepEqual([...seen].sort(), ["missed", "right", "stray"]);
});

test("Sacheon: only the first free pair is right, and a later free one is told from a blocked one", () => {
	const random = seeded(26);
	const seen = new Set();
	for (let count = 0; count < 300; count++) {
		const result = solve_sacheon(
			randomPairs(random, 3 + random(2), 4, 1 + random(5), 0.1),
		);
		const game = new Game(result);
		let order = "";
		while (!game.ending) {
			assertHidden(game);
			const rows = boardOf(game);
			const tiles = [...new Set(rows.join("").match(/[A-Z]/g))].sort();
			const first = tiles.find((tile) => isFree(rows, tile));
			const tile = tiles[random(tiles.length + 1)];
			const cells = cellsOf(rows).filter(
				([row, col]) => rows[row][col] === tile,
			);
			game.move(tile ? [cells[random(2)]] : []);
			const fault = !tile
				? "can_go"
				: isFree(rows, tile)
					? "not_first"
					: "blocked";
			assert.deepEqual(
				[game.said.key, game.said.pair?.tile],
				tile === first ? ["right", undefined] : [fault, tile ?? first],
			);
			seen.add(game.said.key);
			if (tile === first) order = tile ? order + tile : "IMPOSSIBLE";
		}
		assert.equal(order, result.answer);
	}
	assert.deepEqual([...seen].sort(), [
		"blocked",
		"can_go",
		"not_first",
		"right",
	]);
});
