// What a careful person would write in plain JavaScript to build the rounds that the
// default call gives. As in `baseline.js`, both solvers trust their rows. They leave out
// the rest of a result, such as `rows` and `finalRows`.
//
// A change to their speed changes the published ratios, so they are not split up.

/**
 * @param {string[]} rows a board with no empty cell
 * @returns {{ answer: number, rounds: object[] }}
 */
export function friends4Rounds(rows) {
	const height = rows.length;
	const width = rows[0].length;
	// Row by row. An empty cell is 0, and any other is its character's code.
	const grid = new Uint8Array(height * width);
	const toRemove = new Uint8Array(height * width);
	for (let row = 0; row < height; row++) {
		for (let col = 0; col < width; col++) {
			grid[row * width + col] = rows[row].charCodeAt(col);
		}
	}

	const rounds = [];
	let answer = 0;
	while (true) {
		const squares = [];
		for (let row = 0; row < height - 1; row++) {
			for (let col = 0, index = row * width; col < width - 1; col++, index++) {
				const block = grid[index];
				if (
					block !== 0 &&
					block === grid[index + 1] &&
					block === grid[index + width] &&
					block === grid[index + width + 1]
				) {
					toRemove[index + width + 1] = 1;
					toRemove[index + width] = 1;
					toRemove[index + 1] = 1;
					toRemove[index] = 1;
					squares.push([row, col]);
				}
			}
		}
		if (squares.length === 0) return { answer, rounds };

		const removed = [];
		for (let row = 0, index = 0; row < height; row++) {
			for (let col = 0; col < width; col++, index++) {
				if (toRemove[index]) removed.push([row, col]);
			}
		}

		const falls = [];
		for (let col = 0; col < width; col++) {
			let distance = 0;
			let fall;
			let index = (height - 1) * width + col;
			for (let row = height - 1; row >= 0 && grid[index] !== 0; row--) {
				if (toRemove[index]) {
					toRemove[index] = 0;
					grid[index] = 0;
					distance++;
					fall = undefined;
				} else if (distance > 0) {
					if (!fall) {
						fall = { col, row, length: 0, distance };
						falls.push(fall);
					}
					fall.row = row;
					fall.length++;
					grid[index + distance * width] = grid[index];
					grid[index] = 0;
				}
				index -= width;
			}
		}
		answer += removed.length;
		rounds.push({ squares, removed, falls });
	}
}

/**
 * @param {string[]} rows
 * @returns {{ answer: string, rounds: object[], stuck: object[] }}
 */
export function sacheonRounds(rows) {
	const DOT_CODE = 46;
	const A_CODE = 65;

	const width = rows[0].length;
	// Row by row. An empty cell is 0, and any other is its character's code.
	const grid = new Uint8Array(rows.length * width);
	// For each letter, the row and the column of one tile, and then of the other.
	const places = Array.from({ length: 26 }, () => []);
	for (let row = 0; row < rows.length; row++) {
		const text = rows[row];
		for (let col = 0; col < width; col++) {
			const code = text.charCodeAt(col);
			if (code === DOT_CODE) continue;
			grid[row * width + col] = code;
			if (code >= A_CODE) places[code - A_CODE].push(row, col);
		}
	}

	/** The index of the first obstacle after `from` on a straight line, or -1. */
	function obstacleOn(from, to, stride, code) {
		const step = to > from ? stride : -stride;
		for (let index = from; index !== to; ) {
			index += step;
			if (grid[index] !== 0 && grid[index] !== code) return index;
		}
		return -1;
	}

	function routeOf(code, row1, col1, row2, col2, isAcrossFirst) {
		const bendRow = isAcrossFirst ? row1 : row2;
		const bendCol = isAcrossFirst ? col2 : col1;
		const from = [row1, col1];
		const to = [row2, col2];
		const isStraight = row1 === row2 || col1 === col2;
		const path = isStraight ? [from, to] : [from, [bendRow, bendCol], to];

		const bend = bendRow * width + bendCol;
		const firstStride = isAcrossFirst ? 1 : width;
		const secondStride = isAcrossFirst ? width : 1;
		let index = obstacleOn(row1 * width + col1, bend, firstStride, code);
		if (index < 0) {
			index = obstacleOn(bend, row2 * width + col2, secondStride, code);
		}
		if (index < 0) return { path };
		const tile = String.fromCharCode(grid[index]);
		const cell = [Math.floor(index / width), index % width];
		return { path, blocker: { tile, cell } };
	}

	function pairOf(code) {
		const [row1, col1, row2, col2] = places[code - A_CODE];
		const routes = [routeOf(code, row1, col1, row2, col2, true)];
		if (row1 !== row2 && col1 !== col2) {
			routes.push(routeOf(code, row1, col1, row2, col2, false));
		}
		const from = [row1, col1];
		const to = [row2, col2];
		return { tile: String.fromCharCode(code), cells: [from, to], routes };
	}

	const isFree = (route) => route.blocker === undefined;
	const standing = [];
	for (const [letter, place] of places.entries()) {
		if (place.length > 0) standing.push(A_CODE + letter);
	}
	const rounds = [];
	let answer = "";
	while (standing.length > 0) {
		const pairs = standing.map(pairOf);
		const index = pairs.findIndex(({ routes }) => routes.some(isFree));
		if (index < 0) return { answer: "IMPOSSIBLE", rounds, stuck: pairs };

		const { tile, cells, routes } = pairs[index];
		rounds.push({
			tile,
			removed: cells,
			path: routes.find(isFree).path,
			routes,
			skipped: pairs.slice(0, index),
			later: pairs.slice(index + 1),
		});
		for (const [row, col] of cells) grid[row * width + col] = 0;
		standing.splice(index, 1);
		answer += tile;
	}
	return { answer, rounds, stuck: [] };
}
