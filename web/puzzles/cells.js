// Comparing cells, each of which is `[row, col]`.

/**
 * Stands for a cell in a `Set` or a `Map`, which would compare arrays by
 * identity.
 * @param {number[]} cell
 */
export function cellKey(cell) {
	return String(cell);
}

/**
 * Two absent cells count as the same.
 * @param {number[] | undefined} a
 * @param {number[] | undefined} b
 */
export function isSameCell(a, b) {
	return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

/**
 * Whether two cells share an edge.
 * @param {number[]} a
 * @param {number[]} b
 */
export function areNeighbours(a, b) {
	return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
}

/**
 * @param {number[]} cell
 * @param {string[]} rows
 */
export function isOnBoard([row, col], rows) {
	return rows[row]?.[col] !== undefined;
}
