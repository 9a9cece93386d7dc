// A step with its words, drawn by the player's own code on a canvas of its own.
// Lengths are those of a post's column on a phone, and `scale` makes pixels of
// them, so words are as large there whatever the board.

/** @import { Language } from "../locales/format.js" */
/** @import { Snapshot } from "../player/snapshot.js" */
/** @import { Theme } from "../puzzles/types.js" */

import { draw } from "../player/draw.js";
import { newContext } from "../player/sprites.js";
import { FONT } from "../player/theme.js";
import { AXIS, layOut, MARGIN } from "../puzzles/view.js";
import { PictureLegend } from "./legend.js";
import { drawListing, LISTING_HEIGHT } from "./listing.js";

/**
 * @typedef {{ snapshot: Snapshot, theme: Theme, language: Language, speed: number, stretch: string }} Subject
 */
/**
 * Reports progress from 0 to 1, lets the page breathe, and throws if the work
 * was cancelled.
 * @typedef {(progress: number) => Promise<void>} Pause
 */
/** @typedef {{ above?: string, below: string }} Words */

export const COLUMN = 360;
const TEXT = 12.5;
const LINE = 17;
const PADDING = 6;
const MAX_CELL_SIZE = 48;
const TALLEST_BOARD = 330;
/**
 * Up to this many cells a side, a part of the column has room for thick lines.
 */
const SMALL_SIDE = 8;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number} room
 */
function wrap(context, text, room) {
	const fits = (/** @type {string} */ line) =>
		context.measureText(line).width <= room;
	return text.split("\n").flatMap((paragraph) => {
		const lines = [""];
		for (const word of paragraph.split(" ")) {
			// A word that is too long for any line is broken.
			for (const [at, piece] of (fits(word) ? [word] : [...word]).entries()) {
				const longer =
					`${lines[lines.length - 1]}${at ? "" : " "}${piece}`.trim();
				if (fits(longer)) lines[lines.length - 1] = longer;
				else lines.push(piece);
			}
		}
		return lines.filter(Boolean);
	});
}

export class Picture {
	#subject;
	#scale;
	#words;
	/** One board is drawn here, and then copied to its place. */
	#board;
	#view;
	/** How many boards stand in a row, and the heights of the parts in pixels. */
	#across;
	#heights;
	#legend;

	/**
	 * @param {Subject} subject
	 * @param {object} options
	 * @param {number} options.scale
	 * @param {number[]} options.steps those that will be drawn, to leave room for
	 *   their words
	 * @param {(step: number) => Words} options.words
	 * @param {number} [options.width] less than the column, for a panel of a
	 *   sheet
	 */
	constructor(subject, { scale, steps, words, width = COLUMN }) {
		const { timeline, comparison, notes, walk } = subject.snapshot;
		this.#subject = subject;
		this.#scale = scale;
		this.#words = words;
		const isWide = comparison?.isWide;
		this.#across = comparison && !isWide ? 2 : 1;
		const room = width / this.#across;
		const isRoomy = Math.max(timeline.height, timeline.width) <= SMALL_SIDE;
		const unit = room > COLUMN / 2 ? 1 : isRoomy ? 0.75 : 0.6;
		const frame = (AXIS + MARGIN) * unit;
		// Without coordinates, their room lies outside the picture.
		const spare = notes.hidesCoordinates ? (AXIS - MARGIN) * unit : 0;
		const tallest =
			((TALLEST_BOARD * room) / COLUMN) *
			(room < COLUMN ? 1.5 : walk ? 0.6 : 1);
		const cell = Math.min(
			MAX_CELL_SIZE,
			(room + spare - frame) / timeline.width,
			tallest / timeline.height,
		);
		const [height, across] = [timeline.height, timeline.width].map((cells) =>
			Math.ceil((cells * cell + frame) * scale),
		);
		this.#board = newContext(across, height);
		this.#view = layOut(timeline, this.#board.canvas, unit * scale);

		this.context = newContext(Math.round(width * scale), 1, {
			willReadFrequently: true,
		});
		this.#legend = new PictureLegend(this.context, subject.language, scale);
		const legendHeights = steps.map((step) =>
			this.#legend.heightOf(walk?.legendAt(step) ?? []),
		);
		const said = steps.map(words);
		this.#heights = {
			above: this.#tall(
				said.map(({ above = "" }) => this.#lines(above, width, true)),
			),
			title: this.#tall(
				steps
					.flatMap((step) => this.#titles(step))
					.map((title) => this.#lines(title, room, true)),
			),
			spare: Math.round(spare * scale),
			board: height - Math.round(spare * scale),
			legend: legendHeights.reduce((a, b) => Math.max(a, b), 0),
			listing: walk ? Math.round(LISTING_HEIGHT * scale) : 0,
			below: this.#tall(said.map(({ below }) => this.#lines(below, width))),
		};
		const { above, title, board, legend, listing, below } = this.#heights;
		this.context.canvas.height =
			above +
			(title + board) * (comparison && isWide ? 2 : 1) +
			legend +
			listing +
			below +
			Math.round(2 * PADDING * scale);
	}

	/** How far down the middle of the board is, in pixels. */
	get middle() {
		const { above, title, spare } = this.#heights;
		return (
			PADDING * this.#scale +
			above +
			title -
			spare +
			(this.#view.top + this.#view.bottom) / 2
		);
	}

	/**
	 * In pixels, without the room that only other steps' captions need.
	 * @param {number[]} steps
	 */
	heightOf(steps) {
		const { width, height } = this.context.canvas;
		const captions = steps.map((step) =>
			this.#lines(this.#words(step).below, width / this.#scale),
		);
		return height - this.#heights.below + this.#tall(captions);
	}

	/**
	 * Those of a comparison's two boards, each with its own count.
	 * @param {number} step
	 */
	#titles(step) {
		const { snapshot, language } = this.#subject;
		const { comparison } = snapshot;
		const counts = [
			comparison?.ownScore(language, step),
			snapshot.timeline.score(language, step),
		];
		return (
			comparison
				?.titles(language)
				.map((title, side) => `${title}\n${counts[side]}`) ?? []
		);
	}

	/** @param {string[][]} texts the lines of each */
	#tall(texts) {
		return Math.round(
			Math.max(0, ...texts.map(({ length }) => length)) * LINE * this.#scale,
		);
	}

	/**
	 * This also sets the context's font.
	 * @param {string} text
	 * @param {number} room
	 */
	#lines(text, room, isBold = false) {
		this.context.font = `${isBold ? 700 : 500} ${TEXT * this.#scale}px ${FONT}`;
		return wrap(this.context, text, (room - PADDING) * this.#scale);
	}

	/**
	 * @param {string} text
	 * @param {{ left: number, top: number, width: number }} box in pixels
	 * @param {string} colour
	 */
	#write(text, { left, top, width }, colour, isBold = false) {
		Object.assign(this.context, {
			fillStyle: colour,
			textAlign: "center",
			textBaseline: "middle",
		});
		this.#lines(text, width / this.#scale, isBold).forEach((line, index) => {
			this.context.fillText(
				line,
				left + width / 2,
				top + (index + 0.55) * LINE * this.#scale,
			);
		});
	}

	/** @param {number} position */
	draw(position) {
		const { context } = this;
		const { snapshot, theme } = this.#subject;
		const { width, height } = context.canvas;
		const heights = this.#heights;
		const { above = "", below } = this.#words(Math.ceil(position));
		context.fillStyle = theme.background;
		context.fillRect(0, 0, width, height);
		let top = Math.round(PADDING * this.#scale);
		this.#write(above, { left: 0, top, width }, theme.text, true);
		top += heights.above;

		const titles = this.#titles(Math.floor(position));
		const room = width / this.#across;
		let index = 0;
		for (const frame of snapshot.frames(position)) {
			if (index >= this.#across) top += heights.title + heights.board;
			const left = (index % this.#across) * room;
			draw(this.#board, frame, theme, this.#view);
			const { canvas } = this.#board;
			// The board stands in the middle, and its coordinates to its left if they
			// fit.
			const centred =
				left + room / 2 - (this.#view.left + this.#view.right) / 2;
			const { spare } = heights;
			const x = Math.round(Math.max(left - spare, centred));
			const size = /** @type {const} */ ([canvas.width - spare, heights.board]);
			context.drawImage(
				canvas,
				spare,
				spare,
				...size,
				x + spare,
				top + heights.title,
				...size,
			);
			const isWrong = index === 0 && snapshot.comparison?.isCrossed;
			this.#write(
				titles[index++] ?? "",
				{ left, top, width: room },
				isWrong ? theme.blocked : theme.text,
				true,
			);
		}
		top += heights.title + heights.board;
		this.#legend.draw(snapshot.walk?.legendAt(position) ?? [], theme, top);
		top += heights.legend;
		if (snapshot.walk)
			drawListing(context, {
				walk: snapshot.walk,
				step: position,
				theme,
				top,
				scale: this.#scale,
			});
		this.#write(
			below,
			{ left: 0, top: top + heights.listing, width },
			theme.text,
		);
		return context;
	}
}
