import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink, encodeLink } from "../../web/model/link.js";
import { randomBlocks, randomPairs, seeded } from "../bench/boards.js";

const random = seeded(1);

test("any board comes back from its link, which Markdown cannot damage", () => {
	for (let count = 0; count < 500; count++) {
		const [height, width] = [2 + random(40), 2 + random(40)];
		const puzzle = count % 2 ? "friends4" : "sacheon";
		const rows =
			count % 2
				? randomBlocks(random, height, width, 26)
				: randomPairs(random, height, width, random(3), random(11) / 10);
		const link = { puzzle, rows, step: random(1000) };
		assert.match(encodeLink(link), /^[A-Za-z0-9]+(-[A-Za-z0-9]+)*$/);
		assert.deepEqual(decodeLink(encodeLink(link)), link);
	}
});

test("a link can name a mistake, and every link is of the newest version", () => {
	const plain = {
		puzzle: "sacheon",
		rows: ["...", "A*A"],
		step: 1,
		versus: { rounds: [["...", ".*."]], answer: "A", isMistake: true },
	};
	const named = {
		...plain,
		versus: {
			...plain.versus,
			mistake: "two_bends",
			routes: "1,0 0,0 0,2 1,2",
		},
	};
	assert.deepEqual(decodeLink(encodeLink(named)), named);
	assert.deepEqual(
		[plain, named].map((link) => encodeLink(link).slice(0, 2)),
		["v3", "v3"],
	);
});

test("links are short", () => {
	assert.ok(
		encodeLink({
			puzzle: "friends4",
			rows: randomBlocks(random, 30, 30, 26),
			step: 600,
		}).length < 940,
	);
	assert.ok(
		encodeLink({
			puzzle: "sacheon",
			rows: randomPairs(random, 100, 100, 26, 0.008),
			step: 52,
		}).length < 540,
	);
});

test("a link that is cut or changed anywhere is refused", () => {
	const whole = encodeLink({
		puzzle: "sacheon",
		rows: [".ZI.", "M.**", "MZU.", ".IU."],
		step: 12,
	});
	for (let at = 0; at < whole.length; at++) {
		const changed = [..."A3a-"]
			.map((c) => whole.slice(0, at) + c + whole.slice(at + 1))
			.filter((each) => each !== whole);
		for (const damaged of [
			whole.slice(0, at),
			whole.slice(0, at) + whole.slice(at + 1),
			...changed,
		]) {
			assert.throws(
				() => decodeLink(damaged),
				{ message: /damaged|newer/ },
				damaged,
			);
		}
	}
});

test("a link cannot unfold into more than the largest board", () => {
	assert.equal(
		decodeLink(
			encodeLink({
				puzzle: "sacheon",
				rows: Array(500).fill(".".repeat(500)),
				step: 0,
			}),
		).rows.length,
		500,
	);
	for (const rows of [Array(501).fill("."), [".".repeat(1e6)]]) {
		assert.throws(
			() => decodeLink(encodeLink({ puzzle: "sacheon", rows, step: 0 })),
			{
				message: /too large: the limit is 500/,
			},
		);
	}
});

test("a comparison comes back from its link, with any answer", () => {
	for (let count = 0; count < 200; count++) {
		const [height, width] = [1 + random(12), 1 + random(12)];
		const changed = (rows) =>
			rows.map((row) => row.replace(/./g, (cell) => ".*Z"[random(12)] ?? cell));
		const boards = [randomBlocks(random, height, width, 26)];
		for (let round = random(5); round > 0; round--)
			boards.push(changed(boards.at(-1)));
		const answer = [
			undefined,
			"",
			"14",
			"-1",
			'"4"',
			"['A', 'u1u']",
			"hung",
			"값 r a",
		][count % 8];
		const versus = {
			rounds: boards.slice(1),
			answer,
			isMistake: count % 3 === 0,
		};
		const link = {
			puzzle: "sacheon",
			rows: boards[0],
			step: random(9),
			versus,
		};
		assert.match(encodeLink(link), /^v3(-[A-Za-z0-9]+)*$/);
		assert.deepEqual(decodeLink(encodeLink(link)), link);
	}
});

test("a link that is past a limit says which", () => {
	const rows = Array(500).fill(".".repeat(500));
	for (const [link, code] of [
		[{ rows, versus: { rounds: Array(9).fill(rows) } }, "comparison_too_large"],
		[
			{ rows: ["AA"], notes: { marks: "0: 0,0; ".repeat(13_000) } },
			"notes_too_long",
		],
		[{ rows: ["..", ".".repeat(1e6)] }, "damaged"],
		[{ rows: ["AA"], versus: { rounds: [["AAB"]] } }, "damaged"],
	])
		assert.throws(
			() => decodeLink(encodeLink({ puzzle: "sacheon", step: 0, ...link })),
			{ code },
		);
});
