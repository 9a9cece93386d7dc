// Decides the sizes in a picture: how many scenes stand in a row, and how large their
// cells and their words are. Lengths are in CSS pixels.

/** @import { Boards, Content, Panel } from "./content.js" */
/** @import { Measure } from "./text.js" */

import { clamp } from "../../puzzles/numbers.js";
import { widthOfCode } from "./code-layout.js";
import { boldFont, codeFont, DISC_ROOM, plainFont } from "./text.js";

/**
 * @typedef {object} Grid
 * @property {number} perRow
 * @property {number} cell the side of a cell
 * @property {number} columnWidth that of one scene
 * @property {number} textSize
 * @property {boolean} isCodeBeside whether code is beside the scene, and not below it
 */

/** The width of a post's column. */
export const MAX_WIDTH = 720;
export const PADDING = 12;
export const COLUMN_GAP = 12;
export const MAX_PER_ROW = 6;
export const VARIABLE_SIZE = 13;
const ROOM = MAX_WIDTH - 2 * PADDING;

/** Beside a board, there is room for its coordinates, or for outlines that overflow. */
const AXIS_ROOM = 26;
const OVERFLOW_ROOM = 8;

const MAX_CELL = 48;
/** A board's cells shrink to keep it this low, but not below `ROOMY_CELL`. */
const USUAL_BOARD_HEIGHT = 228;
const MAX_BOARD_HEIGHT = 500;
const ROOMY_CELL = 38;
/** The smallest cells on which a letter, or a label such as `-1`, is easy to read. */
const MIN_LETTER_CELL = 26;
const MIN_LABEL_CELL = 33;
/** A wider board is looked at for its colours, so two of it may share a row. */
const MAX_READ_COLUMNS = 12;

/** A scene alone is no wider than this if it can help it, so as to suit a phone. */
const NARROW_ROOM = 430;
const LARGE_BOARD_ROOM = 530;
/** A caption widens its scene up to this, when alone and when one of several. */
const MAX_LONE_TEXT_WIDTH = 340;
const MAX_SHARED_TEXT_WIDTH = 230;
/** Code stands beside a scene if that leaves it this much room, or all that it needs. */
const MIN_CODE_ROOM = 380;

const MIN_TEXT_SIZE = 14;
const MAX_TEXT_SIZE = 17;
/** Words of this share of a picture's width are 11 px high on a phone's 360. */
const PHONE_TEXT_SHARE = 11 / 360;
/** A column holds at least this many times the size of its words. */
const MIN_COLUMN_EM = 14;

/**
 * @param {Content} content
 * @param {number} wantedPerRow 0 is automatic
 * @param {Measure} measure
 * @returns {Grid}
 */
export function chooseGrid(content, wantedPerRow, measure) {
	const { boards, panels, isAnimated } = content;
	const count = isAnimated ? 1 : panels.length;
	const codeWidth = widthOfCode(content, measure);
	const perRow = wantedPerRow
		? Math.min(wantedPerRow, count, MAX_PER_ROW)
		: automaticPerRow(boards, count);

	const roomBeside = ROOM - COLUMN_GAP - Math.min(codeWidth, MIN_CODE_ROOM);
	const isCodeBeside =
		count === 1 && codeWidth > 0 && isLegibleIn(boards, roomBeside);
	let room = roomOfColumn(perRow);
	if (isCodeBeside) room = roomBeside;
	else if (perRow === 1) room = loneRoomOf(boards);

	const cell = cellIn(boards, room);
	const boardsWidth = sizeOfBoard(boards, cell).width * boardsAcross(boards);
	const textSize =
		codeWidth > 0 ? MIN_TEXT_SIZE : textSizeFor(boardsWidth, perRow);
	const textWidth = Math.max(
		...panels.map((panel) => widthOfWords(panel, textSize, measure)),
	);
	const maxTextWidth = maxTextWidthOf(perRow, codeWidth, isCodeBeside);
	const wantedWidth = Math.max(boardsWidth, Math.min(textWidth, maxTextWidth));
	const columnWidth = Math.min(room, Math.ceil(wantedWidth));
	return { perRow, cell, columnWidth, textSize, isCodeBeside };
}

/**
 * How far its words may widen a scene, before they wrap.
 * @param {number} perRow
 * @param {number} codeWidth 0 if no code is shown
 * @param {boolean} isCodeBeside
 */
function maxTextWidthOf(perRow, codeWidth, isCodeBeside) {
	if (isCodeBeside) return MAX_SHARED_TEXT_WIDTH;
	const usualWidth = perRow > 1 ? MAX_SHARED_TEXT_WIDTH : MAX_LONE_TEXT_WIDTH;
	// Code below the scenes makes the picture wide, so the scenes may as well use that.
	const shareOfCode = codeWidth / perRow - COLUMN_GAP;
	return Math.max(usualWidth, shareOfCode);
}

/**
 * The size of one board with the room round it. `inset` is the room above it and to
 * its left.
 * @param {Boards} boards
 * @param {number} cell
 */
export function sizeOfBoard({ rows, cols, hasCoordinates }, cell) {
	const inset = hasCoordinates ? AXIS_ROOM : OVERFLOW_ROOM;
	return {
		inset,
		margin: OVERFLOW_ROOM,
		width: inset + lengthOf(cols) * cell + OVERFLOW_ROOM,
		height: inset + lengthOf(rows) * cell + OVERFLOW_ROOM,
	};
}

/** @param {Boards} boards */
export function boardsAcross({ count, areStacked }) {
	return areStacked ? 1 : count;
}

/** @param {number[]} bounds */
export function lengthOf([first, last]) {
	return last - first + 1;
}

/**
 * As many as stay legible, but no more than it takes to fill the rows evenly.
 * @param {Boards} boards
 * @param {number} count
 */
function automaticPerRow(boards, count) {
	const isLarge = lengthOf(boards.cols) > MAX_READ_COLUMNS;
	const fewest = isLarge && boards.count === 1 && !boards.hasLabels ? 2 : 1;
	let most = MAX_PER_ROW;
	while (most > fewest && !isLegibleIn(boards, roomOfColumn(most))) most--;
	const rowCount = Math.ceil(count / most);
	return Math.ceil(count / rowCount);
}

/** @param {number} perRow */
function roomOfColumn(perRow) {
	return Math.floor((ROOM - (perRow - 1) * COLUMN_GAP) / perRow);
}

/** @param {Boards} boards */
function loneRoomOf(boards) {
	if (isLegibleIn(boards, NARROW_ROOM)) return NARROW_ROOM;
	const needsAll = boardsAcross(boards) > 1 || boards.hasLabels;
	return needsAll ? ROOM : LARGE_BOARD_ROOM;
}

/**
 * Whether cells are large enough in a room, or as large as their board's height lets
 * them be.
 * @param {Boards} boards
 * @param {number} room
 */
function isLegibleIn(boards, room) {
	const minCell = boards.hasLabels ? MIN_LABEL_CELL : MIN_LETTER_CELL;
	return cellIn(boards, room) >= Math.min(minCell, cellIn(boards, Infinity));
}

/**
 * @param {Boards} boards
 * @param {number} room the width for a scene's boards
 */
function cellIn(boards, room) {
	const rowCount = lengthOf(boards.rows);
	const across = room / boardsAcross(boards) - sizeOfBoard(boards, 0).width;
	const cell = Math.min(
		MAX_CELL,
		across / lengthOf(boards.cols),
		Math.max(ROOMY_CELL, USUAL_BOARD_HEIGHT / rowCount),
		MAX_BOARD_HEIGHT / rowCount,
	);
	// Whole pixels keep edges sharp, and a picture has two for each CSS pixel.
	return cell < 4 ? cell : Math.floor(cell * 2) / 2;
}

/**
 * Words grow with the picture, which a phone shrinks, as far as their column allows.
 * @param {number} boardsWidth
 * @param {number} perRow
 */
function textSizeFor(boardsWidth, perRow) {
	const width = perRow * (boardsWidth + COLUMN_GAP) + PADDING;
	const size = Math.min(width * PHONE_TEXT_SHARE, boardsWidth / MIN_COLUMN_EM);
	return clamp(Math.ceil(size), MIN_TEXT_SIZE, MAX_TEXT_SIZE);
}

/**
 * The width in which none of a panel's words would wrap.
 * @param {Panel} panel
 * @param {number} size
 * @param {Measure} measure
 */
function widthOfWords({ caption, number, titles, variables }, size, measure) {
	const disc = number ? DISC_ROOM : 0;
	const captionLines = caption.split("\n");
	const titleLines = titles.flatMap((title) => title.split("\n"));
	return Math.max(
		...captionLines.map((line) => disc + measure(line, plainFont(size))),
		...titleLines.map((line) => titles.length * measure(line, boldFont(size))),
		...variables.map(({ text }) => measure(text, codeFont(VARIABLE_SIZE))),
	);
}
