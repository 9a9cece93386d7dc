// The board that the editor paints on: the player's canvas and colours, without
// its controls.

/** @import { Puzzle } from "../wasm/types.js" */

import { Grid } from "../puzzles/grid.js";
import { puzzleNamed } from "../puzzles/index.js";
import { Stage } from "./stage.js";
import { adoptStyles } from "./styles.js";
import { readTheme, tileStyle } from "./theme.js";

const ALPHABET_CODES = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ", (letter) =>
	letter.charCodeAt(0),
);

export class Surface extends Stage {
	/**
	 * The code of every letter, in the order in which they take the theme's
	 * colours. Letters that are not on the board need one too, for their brushes.
	 * @type {number[]}
	 */
	#letters = [];

	/** @param {HTMLElement} host the canvas goes in its shadow root */
	constructor(host) {
		const canvas = document.createElement("canvas");
		// A finger on the board paints, and must not scroll the page.
		canvas.style.touchAction = "none";
		super(canvas);

		const frame = document.createElement("div");
		frame.className = "root";
		frame.append(canvas);
		const root = host.attachShadow({ mode: "open" });
		adoptStyles(root);
		root.append(frame);
		this.connect();
		host.addEventListener("focus", () => {
			this.cursor ??= [0, 0];
			this.invalidate();
		});
	}

	/**
	 * @param {string[]} rows
	 * @param {Puzzle} puzzle
	 * @param {boolean} keepsColours whether each letter keeps the colour that it
	 *   has, as it should while the user paints. If not, the letters get the
	 *   colours that the player would give them.
	 */
	showRows(rows, puzzle, keepsColours) {
		const grid = Grid.fromRows(rows);
		const firstLetters = keepsColours ? this.#letters : grid.letters();
		const letters = [...new Set([...firstLetters, ...ALPHABET_CODES])];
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
