// What the frames of a walk show and say. The walks are written by hand, so that
// each has just the calls and loops that its test is about.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
	init,
	solve_friends4,
	solve_sacheon,
} from "../../dist/package/index.js";
import { Playback } from "../../web/player/playback.js";
import { Comparison } from "../../web/player/versus/comparison.js";
import { WalkComparison } from "../../web/player/walk/comparison.js";
import { WalkReplay } from "../../web/player/walk/replay.js";

await init();

const LETTERS = [..."ABC.*"].map((text) => [text, text]);

/** `cells("01 12")` is `[[0, 1], [1, 2]]`. */
const cells = (text) => text.split(" ").map((cell) => [...cell].map(Number));
const read = (line, text) => ({ line, reads: cells(text) });
const write = (line, text, value) => ({
	line,
	writes: cells(text).map((cell) => [...cell, value]),
});
const call = (name, result, ...body) => ({ name, result, body });
const loop = (line, ...turns) => ({
	line,
	body: turns.flatMap((turn) => [{ line }, ...turn]),
});
/** A loop that reads one of the cells in each turn. */
const along = (line, text) =>
	loop(line, ...text.split(" ").map((cell) => [read(line + 1, cell)]));

/** Makes a walk of nested steps, calls and loops, and any other fields. */
function walkOf(body, fields = {}) {
	const walk = { steps: [], calls: [], loops: [] };
	function add(item, functionName, depth) {
		if (!item.body) {
			walk.steps.push({ ...item, function: functionName });
			return;
		}
		const { name, args = [], result, line } = item;
		const first = walk.steps.length + 1;
		const block = name
			? { function: name, args, result, first, depth: depth + 1 }
			: { line, first, depth };
		(name ? walk.calls : walk.loops).push(block);
		for (const each of item.body) add(each, name ?? functionName, block.depth);
		block.last = walk.steps.length;
	}
	add(call("solution", undefined, ...body), undefined, -1);
	const rest = { variable: "g", legend: LETTERS, round_ends: [] };
	return { ...walk, ...rest, code: "pass\n".repeat(30), ...fields };
}

const sacheon = (board, ...walk) =>
	new WalkReplay(solve_sacheon(board), walkOf(...walk));
const friends4 = (board, ...walk) =>
	new WalkReplay(solve_friends4(board), walkOf(...walk));

/** The own play has one round, which ends on `ownBoard`. */
function besideRight(result, ownBoard, ...walk) {
	const byRounds = new Comparison(result, { rounds: [ownBoard.split("/")] });
	return new WalkComparison(byRounds, walkOf(...walk));
}

const signsAt = (replay, step = replay.timeline.last) =>
	replay.viewAt(step).signs;
const legendAt = (replay, step = replay.timeline.last) =>
	replay.legendAt(step).map(({ text }) => text("en"));

const ROUTES = "A.B./*.../..BA";
const leg = (name, result, text) =>
	call(name, result, along(10, text), { line: 12 });
const BLOCKED_PAIR = call(
	"joined",
	"false",
	{ line: 5 },
	leg("row", "false", "00 01 02"),
	leg("col", "false", "00 10"),
);

describe("trails", () => {
	test("both routes of a pair stay, and each ends in a cross once it has failed", () => {
		const replay = sacheon(ROUTES, [{ line: 1 }, BLOCKED_PAIR]);
		const [row, col] = signsAt(replay).trails;
		assert.deepEqual(row.links, [cells("00 01"), cells("01 02")]);
		assert.deepEqual([row.cross, row.isFaint], [[0, 2], true]);
		assert.deepEqual([col.cross, col.isFaint], [[1, 0], false]);
		assert.deepEqual(legendAt(replay), ["returned false"]);

		const before = signsAt(replay, replay.timeline.last - 1);
		assert.equal(before.trails[1].cross, undefined);
	});

	test("the next pair's turn starts with a clean board", () => {
		const open = leg("col", "true", "02 12 22");
		const body = [loop(1, [BLOCKED_PAIR], [open]), write(3, "02 22", ".")];
		const replay = sacheon(ROUTES, [loop(20, body)]);
		for (const step of [replay.timeline.last - 1, replay.timeline.last]) {
			const { trails } = signsAt(replay, step);
			assert.deepEqual(
				trails.map((trail) => [trail.cells, trail.cross]),
				[[cells("02 12 22"), undefined]],
			);
		}
	});

	test("a far tile that is only compared gets no line and no cross", () => {
		const turns = [[read(11, "01")], [read(11, "02"), read(12, "02 23")]];
		const body = [{ line: 1 }, call("go", "False", loop(10, ...turns))];
		const [trail] = signsAt(sacheon(ROUTES, body)).trails;
		assert.deepEqual([trail.links, trail.cross], [[cells("01 02")], [0, 2]]);
		assert.deepEqual(trail.cells, cells("01 02"));
	});

	test("a leg starts at the cell that its call was given, if it leads away from that", () => {
		function linksOf(...args) {
			const body = [{ line: 1 }, { ...leg("go", "true", "01 02"), args }];
			return signsAt(sacheon(ROUTES, body)).trails[0].links;
		}
		const read = cells("01 02");
		assert.deepEqual(linksOf("g", "0", "0", "2"), [cells("00 01"), read]);
		for (const [row, col] of ["01", "02", "11", "23"]) {
			assert.deepEqual(linksOf(row, col), [read]);
		}
	});

	test("0 is false only where it is tested", () => {
		function crossAfter(caller) {
			const replay = sacheon(ROUTES, [caller, leg("f", "0", "00 01")]);
			return signsAt(replay).trails[0].cross;
		}
		assert.deepEqual(crossAfter({ line: 1, condition: false }), [0, 1]);
		assert.equal(crossAfter({ line: 1 }), undefined);
	});

	test("playing stops where a tested 0 gets its cross", () => {
		function stopsAtReturnTo(caller) {
			// Playing skips nothing in a short walk, nor the last step of any.
			const quietLines = Array(20).fill({ line: 2 });
			const body = [caller, leg("f", "0", "00 01"), ...quietLines];
			const { timeline, data } = sacheon(ROUTES, body);
			return timeline.isStop(data.calls[1].last);
		}
		assert.equal(stopsAtReturnTo({ line: 1, condition: false }), true);
		assert.equal(stopsAtReturnTo({ line: 1 }), false);
	});

	test("a search is one area, in a function of its own or not", () => {
		const search = loop(
			8,
			[along(9, "01 10")],
			[along(9, "02 11")],
			[along(9, "12 21 10")],
		);
		for (const item of [search, call("bfs", "true", search)]) {
			const { trails } = signsAt(sacheon(ROUTES, [{ line: 1 }, item]));
			assert.deepEqual(
				trails.map((trail) => [trail.isArea, trail.cells]),
				[[true, cells("01 10 02 11 12 21")]],
			);
		}
	});

	test("of a scan of the board, only the present row stays", () => {
		const scan = loop(2, [along(3, "00 01 02")], [along(3, "10 11 12")]);
		const replay = sacheon(ROUTES, [{ line: 1 }, call("find", "1", scan)]);
		assert.deepEqual(signsAt(replay).trails[0].cells, cells("10 11 12"));
	});

	test("a scan's cell stays on show while its neighbours are read", () => {
		const turns = [
			[read(3, "00"), read(4, "01")],
			[read(3, "01"), read(4, "02"), read(5, "11")],
		];
		const signs = signsAt(friends4("ABB/CAB", [loop(2, ...turns)]));
		assert.deepEqual([signs.scanned, signs.reads], [[0, 1], cells("11")]);
		assert.deepEqual(signs.trails[0].cells, cells("02 11"));
	});

	test("a loop with no test has turns too", () => {
		const body = ["00", "01", "10", "11"].map((cell, index) =>
			read(2 + (index % 2), cell),
		);
		const code = "while (true) {\na;\nb;\n}";
		const replay = friends4("AB/CA", [{ line: 1, body }], { code });
		assert.deepEqual(signsAt(replay).scanned, [1, 0]);
	});

	test("a stored walk with no calls or loops has its rings", () => {
		const fields = { calls: undefined, loops: undefined };
		const replay = sacheon(ROUTES, [along(1, "00 01")], fields);
		assert.deepEqual(legendAt(replay), ["read"]);
	});
});

describe("the board", () => {
	const BOARD = "BC/AA/AA";
	const SQUARE = "10 11 20 21";
	const FALL = { ...read(3, "00"), ...write(3, "20", "B") };
	FALL.moves = [cells("00 20")];

	test("a move is only an arrow, and its block slides", () => {
		const replay = friends4(BOARD, [write(1, SQUARE, "."), FALL]);
		assert.deepEqual(legendAt(replay), ["moved"]);
		assert.deepEqual([replay.hasMotion(1), replay.hasMotion(2)], [false, true]);
		const { falls, progress } = replay.frameAt(1.5);
		assert.deepEqual(falls, [{ col: 0, row: 0, length: 1, distance: 2 }]);
		assert.equal(progress, 0.5);
	});

	test("only a step forward on to a move is animated, unless motion is reduced", () => {
		function positionAfter(from, direction, isReduced) {
			// No animation frame ever comes, so the position stays where it starts.
			Object.assign(globalThis, {
				matchMedia: () => ({ matches: isReduced }),
				requestAnimationFrame() {},
				cancelAnimationFrame() {},
			});
			const playback = new Playback({ onChange() {} });
			Object.assign(playback, { last: 9, hasMotion: (step) => step === 5 });
			playback.seek(from);
			playback.nudge(direction);
			return playback.position;
		}
		assert.equal(positionAfter(4, 1, false), 4);
		assert.equal(positionAfter(4, 1, true), 5);
		assert.equal(positionAfter(6, -1, false), 5);
		assert.equal(positionAfter(5, 1, false), 6);
	});

	test("a stored value keeps its tile, and the text left behind a move is empty", () => {
		const stores = write(1, SQUARE, "0");
		const body = [stores, write(2, SQUARE, "-1"), FALL, write(4, "00", "-1")];
		const replay = friends4(BOARD, body);
		assert.deepEqual(replay.rowsAt(1), ["BC", "AA", "AA"]);
		assert.equal(replay.viewAt(1).labels.length, 4);
		assert.deepEqual(replay.rowsAt(2), ["BC", "..", ".."]);
		assert.deepEqual(replay.viewAt(2).labels, []);
	});

	test("a text that outlasts its round is empty, and lower case is still shown", () => {
		for (const [text, labelCount] of [
			["0", 0],
			["a", 4],
		]) {
			const body = [write(1, SQUARE, text)];
			const { rows, labels } = friends4(BOARD, body, {
				round_ends: [1],
			}).viewAt(1);
			assert.deepEqual([rows, labels.length], [["BC", "..", ".."], labelCount]);
		}
	});

	test("the count is that of the board on show, even in mid-round", () => {
		const body = [write(1, "10 11 20", "."), write(1, "21", ".")];
		const replay = besideRight(solve_friends4(BOARD), "BC/../..", body, {
			round_ends: [2],
		});
		assert.equal(replay.ownScore("en", 1), "Removed: 3");
	});
});

describe("variables", () => {
	const chipsAt = (replay, step) =>
		replay
			.scopeAt(step)
			.chips.map(({ text, isChanged }) => (isChanged ? `*${text}` : text));

	test("they keep their order, even after going out of scope", () => {
		const set = (name, value) => ({ line: 1, vars: [[name, value]] });
		const body = [set("r", "0"), set("c", "1"), set("r", null), set("r", "2")];
		const replay = friends4("AB/CA", body);
		assert.deepEqual(chipsAt(replay, 2), ["solution()", "r = 0", "*c = 1"]);
		assert.deepEqual(chipsAt(replay, 4), ["solution()", "*r = 2", "c = 1"]);
	});

	test("a queue is numbered, and a set or a table is not", () => {
		for (const [code, chip, legend] of [
			["q = deque()\nq.append(p)", "*q = ①②", "order in q"],
			["List<P> q;\nq.add(p);", "*q = ①②", "order in q"],
			["Set<P> q;\nq.add(p);", "*q = ● × 2", "q"],
			["q[r][c] = True", "*q = ● × 2", "q"],
		]) {
			const body = [{ line: 1, vars: [["q", cells("10 00")]] }];
			const replay = friends4("AB/CA", body, { code });
			assert.equal(chipsAt(replay, 1)[1], chip);
			assert.deepEqual(legendAt(replay), [legend]);
		}
	});
});

describe("captions", () => {
	const code = "if g[r][c] != t:\nr += 1\ncontinue\nok = row[c]";
	function captionOf(step, { language = "en", ...fields } = {}) {
		const body = [{ line: 3 }, step, { line: 3 }];
		const replay = sacheon(ROUTES, body, { code, is_upright: true, ...fields });
		return replay.timeline.caption(language, 2).replaceAll("\u00a0", " ");
	}

	test("they give values and outcomes", () => {
		const swap = { ...read(1, "00"), ...write(1, "00", "0") };
		for (const [step, caption] of [
			[
				{ ...read(1, "10"), condition: true },
				"g[1][0] is '*', so the condition is true",
			],
			[swap, "g[0][0] is 'A' · g[0][0] becomes 0"],
			[read(1, "00 01 02"), "Reads 3 cells: 'A' '.' 'B'"],
			[write(1, "00 01 02", "."), "3 cells become '.'"],
			[{ line: 2, vars: [["r", "1"]] }, "r becomes 1"],
			[{ line: 3 }, "Runs “continue”"],
		]) {
			assert.equal(captionOf(step), caption);
		}
	});

	test("a call is told of when it is made and when it returns", () => {
		const body = [{ line: 1 }, leg("col", "false", "00"), { line: 2 }];
		const { timeline } = sacheon(ROUTES, body);
		assert.equal(timeline.caption("en", 1), "Calls col()");
		assert.equal(timeline.caption("en", 4), "col() returns false");
	});

	test("a loop's last test says that it ends", () => {
		const { timeline } = sacheon(ROUTES, [loop(1, [{ line: 2 }], [])]);
		assert.equal(timeline.caption("en", 3), "The loop ends");
	});

	test("a cell has the program's indexes only if they are sure", () => {
		const turned = { is_upright: false };
		assert.equal(captionOf(read(1, "10"), turned), "[1, 0] is '*'");
		assert.equal(captionOf(read(4, "10")), "[1, 0] is '*'");
	});

	test("a Korean particle follows the last digit", () => {
		const korean = { language: "ko" };
		assert.equal(captionOf(read(1, "10"), korean), "g[1][0]은 '*'");
		assert.equal(captionOf(read(1, "02"), korean), "g[0][2]는 'B'");
	});
});

describe("the focus and a picked span", () => {
	const RESULT = solve_friends4("BC/AA/AA");
	const BODY = [
		write(1, "10 11 20 21", "."),
		read(5, "20"),
		read(9, "00"),
		read(6, "21"),
		{ line: 9 },
	];
	const focus = {
		job: "fall",
		round: 1,
		lines: [[5, 6]],
		steps: [2, 4],
		wrong_cells: cells("00 01"),
	};
	const wrongFall = () =>
		besideRight(RESULT, "BC/../..", BODY, { focus, round_ends: [1] });

	test("it opens on its last step, with its lines' cells and the wrong ones", () => {
		const replay = wrongFall();
		assert.equal(replay.opening, 4);
		assert.deepEqual(signsAt(replay, 3).tinted, cells("20"));
		assert.deepEqual(signsAt(replay, 3).wrong, []);
		assert.deepEqual(signsAt(replay, 4).tinted, cells("20 21"));
		assert.deepEqual(legendAt(replay, 4), [
			"read or written by lines 5–6",
			"wrong",
		]);
		assert.deepEqual(legendAt(replay, 5), []);
	});

	test("the right board then shows the end of the round", () => {
		const replay = besideRight(RESULT, "BC/../..", BODY, { focus });
		assert.deepEqual(replay.frameAt(3).grid.rows(), ["BC", "AA", "AA"]);
		assert.deepEqual(replay.frameAt(4).grid.rows(), ["..", "..", "BC"]);
	});

	test("a walk with no right play opens on its focus too", () => {
		assert.equal(new WalkReplay(RESULT, walkOf(BODY, { focus })).opening, 4);
	});

	test("a picked span takes the place of the focus", () => {
		const replay = wrongFall();
		signsAt(replay, 4);
		replay.pick({ first: 3, last: 4 });
		assert.deepEqual(signsAt(replay, 4).tinted, cells("00 21"));
		replay.pick(undefined);
		assert.deepEqual(signsAt(replay, 4).tinted, cells("20 21"));
	});

	test("a route's trail stands beside the pair's true routes", () => {
		const body = [{ line: 1 }, leg("row", "true", "00 01")];
		const route = { ...focus, job: "route", tile: "A", steps: [2, 6] };
		const own = "..B./*.../..B.";
		const replay = besideRight(solve_sacheon(ROUTES), own, body, {
			focus: route,
		});
		assert.deepEqual(signsAt(replay).trails[0].links, [cells("00 01")]);
		const { grid, pairs } = replay.frameAt(6);
		assert.equal(grid.rows().join("/"), ROUTES);
		assert.deepEqual(
			pairs.map(({ tile }) => tile),
			["A"],
		);
	});

	test("an endless walk opens where it gets stuck", () => {
		const body = [BODY[0], { line: 2 }, loop(3, ...Array(50).fill([]))];
		const fields = { is_cut: true, astray: 52, round_ends: [1] };
		assert.equal(besideRight(RESULT, "BC/../..", body, fields).opening, 3);
	});

	test("damaged loops, moves and focuses are refused", () => {
		const run = { line: 1, first: 1, last: 2, depth: 0 };
		const moveOff = { ...write(1, "00", "A"), moves: [cells("90 00")] };
		for (const fields of [
			{ loops: [{ ...run, last: 99 }] },
			{ loops: [{ ...run, line: 99 }] },
			{ loops: Array(50_001).fill(run) },
			{ steps: [moveOff], calls: [] },
			{ is_upright: "yes" },
			{ focus: { ...focus, steps: [4, 2] } },
			{ focus: { ...focus, lines: [[1, 99]] } },
			{ focus: { ...focus, round: 0.5 } },
			{ focus: { ...focus, wrong_cells: cells("90") } },
		]) {
			assert.throws(() => new WalkReplay(RESULT, walkOf(BODY, fields)), {
				code: "bad_walk",
			});
		}
	});
});
