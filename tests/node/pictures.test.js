// What a picture holds and where, worked out with no canvas.
// tests/browser/pictures.spec.js has what needs pixels.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
	init,
	solve_friends4,
	solve_sacheon,
} from "../../dist/package/index.js";
import { Snapshot } from "../../web/player/snapshot.js";
import { contentOfGif } from "../../web/share/picture/content.js";
import {
	describeGif,
	describeSheets,
} from "../../web/share/picture/describe.js";
import { gifPlans, totalMs } from "../../web/share/picture/gif-plan.js";
import { sizeOfBoard } from "../../web/share/picture/grid.js";
import { layOutSheets } from "../../web/share/picture/sheets.js";
import { flow, wrap } from "../../web/share/picture/text.js";
import { longCascade } from "../bench/boards.js";
import { OFFICIAL } from "../support/official.js";

await init();

/** The first official example, which has two rounds in steps 0 to 7. */
const EXAMPLE = solve_friends4("CCBDE/AAADE/AAABF/CCBBF");
const COLUMN = solve_friends4("A/B/././C/D");

const CODE = `def first(g):
    a = g[0][0]
    return a

def second(g):
    b = g[1][0]
    if b == '.':
        return 0
    return 1

def long(g):
${Array.from({ length: 30 }, (_, index) => `    x = ${index}`).join("\n")}

def solution(m, n, g):
    first(g)
    second(g)
    long(g)`;

const count = (first, last) =>
	Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The steps of `first` are 2 and 3, of `second` 5 to 7, and of `long` 9 to 38. */
function walkOfCode() {
	const walk = { code: CODE, variable: "g", round_ends: [], loops: [] };
	const steps = [];
	const calls = [];
	for (const [name, callLine, lines] of [
		["first", 44, [2, 3]],
		["second", 45, [6, 7, 9]],
		["long", 46, count(12, 41)],
	]) {
		steps.push({ line: callLine, function: "solution" });
		const first = steps.length + 1;
		for (const line of lines) {
			const vars = [["x", String(line)]];
			steps.push({ line, function: name, reads: [[0, 0]], vars });
		}
		const last = steps.length;
		calls.push({ function: name, args: [], first, last, depth: 1 });
	}
	const last = steps.length;
	calls.unshift({ function: "solution", args: [], first: 1, last, depth: 0 });
	const legend = [..."ABCDEF."].map((text) => [text, text]);
	return { ...walk, legend, steps, calls };
}

const WALK = { walk: walkOfCode() };
/** A play that stops after the first round. */
const VERSUS = { versus: { rounds: [["...DE", "...DE", "CCBBF", "CCBBF"]] } };

/** Every letter is 0.6 em wide. */
function measure(text, font) {
	const size = Number(font.match(/([\d.]+)px/)[1]);
	return text.length * size * 0.6;
}

/** `shown` is the rest of what a player is given: its walk, versus or notes. */
function specOf(result, framing, { perRow = 0, speed = 1, ...shown } = {}) {
	const snapshot = new Snapshot({ presentation: shown, step: 0 }, result);
	return { snapshot, framing, perRow, speed, language: "en", theme: "light" };
}

const sheetsOf = (...figure) => layOutSheets(specOf(...figure), measure);

function sheetOf(...figure) {
	const sheets = sheetsOf(...figure);
	assert.equal(sheets.length, 1);
	return sheets[0];
}

const placedIn = (sheet) => sheet.rows.flatMap((row) => row.panels);
const stepsByRow = (sheet) =>
	sheet.rows.map((row) => row.panels.map(({ panel }) => panel.step));
const captionsIn = (sheet) => sheet.content.panels.map((each) => each.caption);
const withPlainSpaces = (text) => text.replaceAll("\u00a0", " ");
const withCaptions = (captions) => ({
	notes: { captions: JSON.stringify(captions) },
});

describe("scenes", () => {
	test("one scene is a single picture, with its whole caption and no number", () => {
		const spec = specOf(EXAMPLE, { scenes: [1] });
		const [sheet] = layOutSheets(spec, measure);
		assert.deepEqual(stepsByRow(sheet), [[1]]);
		assert.deepEqual(captionsIn(sheet), [spec.snapshot.caption("en", 1)]);
		assert.equal(sheet.content.panels[0].number, undefined);
	});

	test("floating blocks are shown before they fall, and after", () => {
		assert.deepEqual(stepsByRow(sheetOf(COLUMN, {})), [[0, 1]]);
	});

	test("several are numbered, in rows of up to six that are evenly filled", () => {
		for (const [sceneCount, lengths] of [
			[2, [2]],
			[5, [5]],
			[6, [6]],
			[7, [4, 3]],
			[12, [6, 6]],
		]) {
			const scenes = count(1, sceneCount);
			const sheet = sheetOf(COLUMN, { scenes }, WALK);
			const rows = stepsByRow(sheet);
			const numbers = sheet.content.panels.map(({ number }) => number);
			assert.deepEqual(
				rows.map((row) => row.length),
				lengths,
			);
			assert.deepEqual([rows.flat(), numbers], [scenes, scenes]);
		}
	});

	test("the author chooses how many stand in a row, up to six", () => {
		const framing = { scenes: count(0, 7) };
		const lengths = [1, 2, 6, 8].map(
			(perRow) => stepsByRow(sheetOf(EXAMPLE, framing, { perRow }))[0].length,
		);
		assert.deepEqual(lengths, [1, 2, 6, 6]);
	});

	test("with none picked, a sheet has each round and the answer", () => {
		assert.deepEqual(captionsIn(sheetOf(EXAMPLE, {})).map(withPlainSpaces), [
			"Round 1: 6 blocks",
			"Round 2: 8 blocks",
			"Answer: 14",
		]);
	});

	test("a scene outside the range is left out", () => {
		const framing = { range: [2, 5], scenes: [1, 2, 5, 6] };
		assert.deepEqual(stepsByRow(sheetOf(EXAMPLE, framing)), [[2, 5]]);
	});

	test("a long caption makes only its own row taller", () => {
		const [short, long] = ["a", "a\nb\nc\nd"].map((caption) => {
			const shown = { perRow: 2, ...withCaptions({ 1: caption }) };
			return sheetOf(EXAMPLE, { scenes: [1, 2, 3, 4] }, shown);
		});
		assert.ok(long.rows[0].height > short.rows[0].height);
		assert.equal(long.rows[1].height, short.rows[1].height);
	});

	test("a long game becomes several sheets, which have each scene once", () => {
		const result = solve_friends4(longCascade(20).join("/"));
		const spec = specOf(result, {});
		const sheets = layOutSheets(spec, measure);
		assert.ok(sheets.length > 1);
		assert.ok(sheets.every(({ height }) => height <= 2048));
		const panels = sheets.flatMap(({ content }) => content.panels);
		assert.deepEqual(
			panels.map(({ number }) => number),
			count(1, result.rounds.length + 1),
		);
		const names = describeSheets(spec, sheets).map(({ name }) => name);
		assert.equal(new Set(names).size, sheets.length);
	});

	test("no picture is wider than a post, and no board overlaps the next", () => {
		const figures = [
			...OFFICIAL.slice(0, 2).map(({ board }) => [solve_friends4(board)]),
			[solve_sacheon(`A${".".repeat(59)}A`)],
			[EXAMPLE, WALK],
			[EXAMPLE, VERSUS],
		];
		for (const [result, shown] of figures) {
			for (const perRow of count(0, 6)) {
				const framing = { scenes: count(0, 5) };
				for (const sheet of sheetsOf(result, framing, { ...shown, perRow })) {
					const size = sizeOfBoard(sheet.content.boards, sheet.grid.cell);
					const boards = sheet.rows[0].panels.flatMap((each) => each.boards);
					const lefts = boards.map(({ x }) => x);
					const limits = [...lefts.slice(1), sheet.width];
					const figure = `${result.rows[0]}, ${perRow} in a row`;
					assert.ok(sheet.width <= 720, figure);
					assert.ok(sheet.grid.cell > 0, figure);
					for (const [index, left] of lefts.entries()) {
						const right = left + size.width - size.margin;
						assert.ok(left >= 0 && right <= limits[index], figure);
					}
				}
			}
		}
	});
});

describe("code", () => {
	/** The rows of each box of code that a sheet has. */
	const boxesIn = (sheet) => [...sheet.code.rowsByExcerpt.values()];
	const linesAt = (...scenes) =>
		boxesIn(sheetOf(EXAMPLE, { scenes }, WALK)).map((rows) =>
			rows.map(({ line, text }) => line ?? text),
		);

	test("it is shown once, and has only the function in play", () => {
		assert.deepEqual(linesAt(2), [[1, 2, 3]]);
		// Line 8 never ran.
		assert.deepEqual(linesAt(5, 6, 7), [[5, 6, 7, 8, 9]]);
		assert.deepEqual(linesAt(2, 5), [[1, 2, 3, 5, 6, 7, 8, 9]]);
	});

	test("a long function has its header and the lines near the scene", () => {
		const line = WALK.walk.steps[24].line;
		const [[header, gap, ...rest]] = linesAt(25);
		assert.deepEqual([header, gap, rest.at(-1)], [11, "⋯", "⋯"]);
		assert.deepEqual(rest.slice(0, -1), count(line - 5, line + 4));
	});

	test("it stands beside one scene, and below several", () => {
		const one = sheetOf(EXAMPLE, { scenes: [5] }, WALK);
		const { width } = sizeOfBoard(one.content.boards, one.grid.cell);
		assert.ok(one.code.x >= placedIn(one)[0].boards[0].x + width);
		const several = sheetOf(EXAMPLE, { scenes: [5, 6] }, WALK);
		assert.ok(several.code.y >= several.rows.at(-1).bottom);
	});

	test("in a GIF it stands still within a function, and changes with it", () => {
		const frames = [2, 3, 5].map((position) => ({
			position,
			hasCaption: true,
		}));
		const { panels } = contentOfGif(specOf(EXAMPLE, {}, WALK), frames);
		assert.deepEqual(
			panels.map(({ code }) => code.map(({ number }) => number)),
			[count(1, 3), count(1, 3), count(5, 9)],
		);
	});
});

describe("hide and crop", () => {
	test("each part of a walk goes alone, and takes its room with it", () => {
		const sheetWithout = (...hide) =>
			sheetOf(EXAMPLE, { scenes: [9, 10], hide }, WALK);
		const partsOf = (sheet) => ({
			code: sheet.code.height > 0,
			variables: placedIn(sheet).some((each) => each.variableRows.length > 0),
			coordinates: sheet.content.boards.hasCoordinates,
		});
		const all = { code: true, variables: true, coordinates: true };
		assert.deepEqual(partsOf(sheetWithout()), all);
		for (const part of Object.keys(all)) {
			assert.deepEqual(partsOf(sheetWithout(part)), { ...all, [part]: false });
			assert.ok(sheetWithout(part).height < sheetWithout().height, part);
		}
	});

	test("a comparison without its right board has one board and one title", () => {
		const counts = [[], ["right"]].map((hide) => {
			const [placed] = placedIn(sheetOf(EXAMPLE, { hide }, VERSUS));
			return [placed.boards.length, placed.panel.titles.length];
		});
		assert.deepEqual(counts, [
			[2, 2],
			[1, 1],
		]);
	});

	test("a crop has larger cells, and ends at the board's edge", () => {
		const result = solve_friends4(longCascade(30).join("/"));
		const crop = { rows: [26, 40], cols: [2, 5] };
		const whole = sheetOf(result, { scenes: [1] });
		const cropped = sheetOf(result, { scenes: [1], crop });
		const { rows, cols } = cropped.content.boards;
		assert.deepEqual({ rows, cols }, { rows: [26, 29], cols: [2, 5] });
		assert.ok(cropped.grid.cell > 2 * whole.grid.cell);
	});
});

describe("a GIF", () => {
	function framesOf(...figure) {
		const [{ frames }] = gifPlans(specOf(...figure));
		return frames;
	}

	test("keeps to its range, in however little detail", () => {
		for (const [framing, shown] of [
			[{ range: [3, 6] }],
			[{ range: [3, 6], scenes: [1, 4, 7] }],
			[{ range: [3, 6] }, VERSUS],
			[{ range: [5, 7] }, WALK],
			[{ range: [5, 20], scenes: [2, 10, 30] }, WALK],
		]) {
			const [first, last] = framing.range;
			const plans = [...gifPlans(specOf(EXAMPLE, framing, shown))];
			const positions = plans.map(({ frames }) =>
				frames.map(({ position }) => position),
			);
			assert.deepEqual([positions[0][0], positions[0].at(-1)], [first, last]);
			const outside = positions.flat().filter((at) => at < first || at > last);
			assert.deepEqual(outside, []);
		}
	});

	test("rests on its scenes, and passes the steps between them with no caption", () => {
		const frames = framesOf(EXAMPLE, { scenes: [9, 12, 14] }, WALK);
		assert.deepEqual(
			frames.map(({ position, hasCaption, ms }) => [
				position,
				hasCaption,
				ms >= 1000,
			]),
			[
				[9, true, true],
				[10, false, false],
				[11, false, false],
				[12, true, true],
				[13, false, false],
				[14, true, true],
			],
		);
	});

	test("of one scene plays as if it had none", () => {
		assert.deepEqual(framesOf(EXAMPLE, { scenes: [3] }), framesOf(EXAMPLE, {}));
	});

	test("takes half the time at twice the speed", () => {
		const [usual, fast] = [1, 2].map((speed) =>
			totalMs(framesOf(EXAMPLE, {}, { speed })),
		);
		assert.ok(Math.abs(usual / fast - 2) < 0.05);
	});

	test("of a walk has an alt text of its own steps, and not the game's", () => {
		const altOf = (...figure) => describeGif(specOf(EXAMPLE, ...figure)).alt;
		const captioned = { ...WALK, ...withCaptions({ 5: "Read", 7: "Return" }) };
		assert.deepEqual(
			[
				altOf({}),
				altOf({ range: [5, 7] }, WALK),
				altOf({ scenes: [5, 7] }, captioned),
			],
			[
				"Animation of Friends4 4x5: round by round, to the answer 14",
				"Animation of Friends4 4x5, second(): the code line by line, from step 5 to 7",
				"Animation of Friends4 4x5, second(): Read → Return",
			],
		);
	});
});

test("figures that look different have different file names", () => {
	const scenes = [1, 4];
	const names = [
		[{ scenes }],
		[{ scenes: [1, 5] }],
		[{ scenes, hide: ["coordinates"] }],
		[{ scenes, crop: { rows: [0, 1], cols: [0, 1] } }],
		[{ scenes }, withCaptions({ 1: "Mine" })],
		[{ scenes }, WALK],
	].flatMap((figure) => {
		const spec = specOf(EXAMPLE, ...figure);
		const [png] = describeSheets(spec, layOutSheets(spec, measure));
		return [png.name, describeGif(spec).name];
	});
	assert.equal(new Set(names).size, names.length);
});

test("a text breaks at spaces, then before brackets, and last within a word", () => {
	const linesOf = (text) => wrap(text, (line) => line.length <= 8);
	assert.deepEqual(linesOf("one two three\nx"), ["one two", "three", "x"]);
	assert.deepEqual(linesOf("board[y][x]"), ["board[y]", "[x]"]);
	assert.deepEqual(linesOf("abcdefghij"), ["abcdefgh", "ij"]);
	assert.deepEqual(linesOf(""), []);
});

test("things flow into rows, and one that is too wide has a row of its own", () => {
	const items = [4, 4, 1, 20, 1].map((width) => ({ width }));
	const rows = flow(items, 10, 2).map((row) => row.map(({ width }) => width));
	assert.deepEqual(rows, [[4, 4], [1], [20], [1]]);
});
