// A board to paint on: the player's canvas and colours, without its controls.

/** @import { Puzzle } from "../wasm/types.js" */

import { Grid } from "../puzzles/grid.js";
import { puzzleNamed } from "../puzzles/index.js";
import { adoptStyle, make } from "./controls.js";
import { Stage } from "./stage.js";
import { readTheme, tileStyle } from "./theme.js";

const ALPHABET = Array.from(
	{ length: 26 },
	(_, index) => "A".charCodeAt(0) + index,
);

export class Surface extends Stage {
	/** @type {number[]} */
	#letters = [];

	/** @param {HTMLElement} host */
	constructor(host) {
		super(Object.assign(make("canvas", ""), { style: "touch-action: none" }));
		const root = host.attachShadow({ mode: "open" });
		adoptStyle(root);
		root.append(make("div", "root", this.canvas));
		this.connect();
		host.addEventListener("focus", () => {
			this.cursor ??= [0, 0];
			this.invalidate();
		});
	}

	/**
	 * @param {string[]} rows
	 * @param {Puzzle} puzzle
	 * @param {boolean} keepsColours whether each letter keeps its own; if not,
	 *   they are dealt as the player would
	 */
	showRows(rows, puzzle, keepsColours) {
		const grid = Grid.fromRows(rows);
		const letters = [
			...new Set([
				...(keepsColours ? this.#letters : grid.letters()),
				...ALPHABET,
			]),
		];
		this.#letters = letters;
		this.show(() => ({
			puzzle: puzzleNamed(puzzle),
			grid,
			letters,
			phase: "start",
			progress: 1,
		}));
	}

	/** Each letter, with the CSS for its colours. */
	tileStyles() {
		const { tiles } = readTheme(this.canvas);
		return this.#letters.map((code, index) => [
			String.fromCharCode(code),
			tileStyle(tiles[index]),
		]);
	}
}
