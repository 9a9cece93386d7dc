// A walk's part of a picture: the lit line among its neighbours, and the
// variables. Lengths are those of `picture.js`.

/** @import { WalkReplay } from "../player/walk/replay.js" */
/** @import { Chip } from "../player/walk/variables.js" */
/** @import { Theme } from "../puzzles/types.js" */

const TEXT = 11.5;
const LINE = 16;
const ROWS = 5;
const CHIP_ROWS = 2;
/** Between two chips, in characters. */
const CHIP_GAP = 2;
const MARGIN = 6;
const MONO = "ui-monospace, Menlo, Consolas, monospace";
/**
 * In characters: the room for a line's number, and the further indent of a line
 * that goes on.
 */
const [GUTTER, HANG] = [4, 2];

export const LISTING_HEIGHT = (ROWS + CHIP_ROWS) * LINE + 2 * MARGIN;

/**
 * Breaks at blanks where it can.
 * @param {string} text
 * @param {number} room in characters
 */
function wrapped(text, room) {
	const indent = Math.min(text.search(/\S|$/), Math.floor(room / 3));
	const piece = new RegExp(
		`\\S.{0,${room - indent - HANG - 1}}(?=\\s|$)|\\S{1,${room - indent - HANG}}`,
		"g",
	);
	return (text.match(piece) ?? [""]).map(
		(part, at) => " ".repeat(indent + (at ? HANG : 0)) + part,
	);
}

/**
 * The lit line is whole, and the others are cut short.
 * @param {string[]} lines
 * @param {number} lit from 1
 * @param {number} room
 */
function rowsRound(lines, lit, room) {
	const first = Math.max(1, Math.min(lit - 2, lines.length - ROWS + 1));
	const near = lines.slice(first - 1, first - 1 + ROWS);
	const indent = Math.min(
		...near.filter((text) => text.trim()).map((text) => text.search(/\S/)),
	);
	const rows = near.flatMap((whole, at) => {
		const [number, text] = [first + at, whole.slice(indent)];
		if (number !== lit)
			return [
				{
					number,
					text: text.length > room ? `${text.slice(0, room - 1)}…` : text,
					isLit: false,
				},
			];
		return wrapped(text, room).map((part, row) => ({
			number: row ? 0 : number,
			text: part,
			isLit: true,
		}));
	});
	while (rows.length > ROWS) {
		const [before, after] = [rows, rows.toReversed()].map((each) =>
			each.findIndex(({ isLit }) => isLit),
		);
		rows.splice(before > after ? 0 : -1, 1);
	}
	return rows;
}

/**
 * Wraps the chips, in their order.
 * @param {Chip[]} chips
 * @param {number} room in characters
 */
function placeChips(chips, room) {
	const placed = [];
	let row = 0;
	let column = 0;
	for (const chip of chips) {
		if (column > 0 && column + chip.text.length > room) {
			row++;
			column = 0;
		}
		placed.push({ ...chip, row, column });
		column += chip.text.length + CHIP_GAP;
	}
	return placed;
}

/**
 * If the chips do not all fit, the last ones that did not change are left out.
 * @param {Chip[]} chips
 * @param {number} room in characters
 */
function fitChips(chips, room) {
	const kept = [...chips];
	while (placeChips(kept, room).some(({ row }) => row >= CHIP_ROWS)) {
		// With none found, the index is -1, which takes the very last chip.
		const index = kept.findLastIndex(({ isChanged }) => !isChanged);
		kept.splice(index, 1);
	}
	return placeChips(kept, room);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {{ walk: WalkReplay, step: number, theme: Theme, top: number, scale: number }} options
 *   `top` is in pixels
 */
export function drawListing(context, { walk, step, theme, top, scale }) {
	const { line = 0, chips } = walk.scopeAt(step);
	const width = context.canvas.width / scale - 2 * MARGIN;
	context.save();
	context.setTransform(
		scale,
		0,
		0,
		scale,
		MARGIN * scale,
		top + MARGIN * scale,
	);
	Object.assign(context, {
		font: `${TEXT}px ${MONO}`,
		textAlign: "left",
		textBaseline: "middle",
	});
	const letter = context.measureText("0").width;
	const room = Math.floor(width / letter);
	/**
	 * @param {string} text
	 * @param {number} column
	 * @param {number} row
	 * @param {string} colour
	 */
	function write(text, column, row, colour) {
		context.fillStyle = colour;
		context.fillText(
			text,
			column * letter,
			(row + 0.55) * LINE,
			width - column * letter,
		);
	}
	rowsRound(walk.lines, line, room - GUTTER).forEach(
		({ number, text, isLit }, row) => {
			if (isLit) {
				Object.assign(context, { fillStyle: theme.board }).fillRect(
					0,
					row * LINE,
					width,
					LINE,
				);
				Object.assign(context, { fillStyle: theme.accent }).fillRect(
					0,
					row * LINE,
					3,
					LINE,
				);
			}
			write(String(number || "").padStart(GUTTER - 1), 0, row, theme.muted);
			write(text, GUTTER, row, isLit ? theme.text : theme.muted);
		},
	);

	for (const { text, isChanged, row, column } of fitChips(chips, room - 1)) {
		const colour = isChanged ? theme.accent : theme.text;
		write(text, 1 + column, ROWS + row + 0.15, colour);
	}
	context.restore();
}
