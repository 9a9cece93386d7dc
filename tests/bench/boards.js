// Seeded boards for the benchmark and the tests. A change to the order of the
// random draws changes every board, and so every published figure.

/**
 * Gives a whole number that is at least 0 and less than `limit`.
 * @typedef {(limit: number) => number} Random
 */

/**
 * A linear congruential generator, with the constants of Numerical Recipes.
 * @param {number} seed
 * @returns {Random}
 */
export function seeded(seed) {
	let state = seed;
	return (limit) => {
		state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
		return Math.floor((state / 2 ** 32) * limit);
	};
}

/** @param {number} index 0 for A */
function letter(index) {
	return String.fromCharCode("A".charCodeAt(0) + index);
}

/**
 * Makes a board's row strings. It asks for the cells in reading order.
 * @param {number} height
 * @param {number} width
 * @param {(row: number, col: number) => string} cellAt
 */
function makeRows(height, width, cellAt) {
	return Array.from({ length: height }, (_, row) => {
		const cells = Array.from({ length: width }, (_, col) => cellAt(row, col));
		return cells.join("");
	});
}

/**
 * A Friends4 board.
 * @param {Random} random
 * @param {number} height
 * @param {number} width
 * @param {number} letters how many letters of the alphabet it draws from
 */
export function randomBlocks(random, height, width, letters) {
	return makeRows(height, width, () => letter(random(letters)));
}

/**
 * A Sacheon board, with its pairs at random places.
 * @param {Random} random
 * @param {number} height
 * @param {number} width
 * @param {number} pairs
 * @param {number} [wallShare] the chance that any other cell is a wall
 */
export function randomPairs(random, height, width, pairs, wallShare = 0) {
	const cells = Array.from({ length: height * width }, () => {
		const isWall = random(1e6) < wallShare * 1e6;
		return isWall ? "*" : ".";
	});
	let tilesPlaced = 0;
	while (tilesPlaced < pairs * 2) {
		const index = random(cells.length);
		const isFree = cells[index] === "." || cells[index] === "*";
		if (!isFree) continue;
		cells[index] = letter(Math.floor(tilesPlaced / 2));
		tilesPlaced++;
	}
	return makeRows(height, width, (row, col) => cells[row * width + col]);
}

/**
 * A Friends4 board that loses one square a round until nearly all of it is gone.
 *
 * It is built backwards, in pairs of columns. Within a pair, each square is
 * pushed into the middle of the one before, which closes up only when it has
 * gone. Between pairs, a square of X under the two neighbouring columns keeps
 * one pair out of line until its turn.
 * @param {number} side
 */
export function longCascade(side) {
	const LETTERS_PER_PAIR = 10;
	/** The blocks of each column, bottom first. */
	const stacks = Array.from({ length: side }, () => []);

	function insertSquare(left, level, block) {
		stacks[left].splice(level, 0, block, block);
		stacks[left + 1].splice(level, 0, block, block);
	}

	for (let left = 0; left + 1 < side; left += 2) {
		let level = 0;
		if (left > 0) {
			insertSquare(left - 1, 0, "X");
			stacks[left + 1].push("Z");
			level = 1;
		}
		// Neighbouring pairs have different letters, so that no square forms
		// between them by chance.
		const firstLetter = left % 4 === 0 ? 0 : LETTERS_PER_PAIR;
		// Leave room for this square, and for the next pair's square of X.
		while (stacks[left].length + 4 <= side) {
			const block = letter(firstLetter + (level % LETTERS_PER_PAIR));
			insertSquare(left, level, block);
			level++;
		}
	}

	return makeRows(side, side, (row, col) => {
		// Stripes fill the space above the stacks, since they make no square.
		const filler = col % 2 === 0 ? "Y" : "Z";
		return stacks[col][side - 1 - row] ?? filler;
	});
}
