// Tiles and walls: dimmed, shrinking or falling as the frame says.

/** @import { Frame, Scene } from "../puzzles/types.js" */

import { EMPTY, WALL } from "../puzzles/grid.js";
import { colourOf, tileSize } from "../puzzles/tiles.js";
import { cellAt } from "../puzzles/view.js";
import { newContext, sprite } from "./sprites.js";

/** @typedef {{ code: number, row: number, col: number, role: number }} Tile */

/** Below this many CSS pixels a cell has no room for a letter. */
const MIN_CELL_SIZE = 6;
const DIMMED = 0.38;
const [LEAVING, IN_PLAY] = [1, 2];

/**
 * For each cell, whether it is leaving or in play, or else how far it falls.
 * Kept while a step lasts.
 */
let cached = {
	source: /** @type {unknown} */ (null),
	perCell: new Uint16Array(0),
	furthest: 0,
};

/** @param {Frame} frame */
function motion({ grid, leaving, inPlay, falls }) {
	const source = inPlay ?? leaving ?? falls ?? grid;
	if (cached.source !== source) {
		const perCell = new Uint16Array(grid.cells.length);
		let furthest = 0;
		for (const cell of inPlay ?? []) perCell[grid.index(cell)] = IN_PLAY;
		for (const cell of leaving ?? []) perCell[grid.index(cell)] = LEAVING;
		for (const { col, row, length, distance } of falls ?? []) {
			const top = grid.index([row + distance, col]);
			perCell.fill(distance, top, top + length);
			furthest = Math.max(furthest, distance);
		}
		cached = { source, perCell, furthest };
	}
	return cached;
}

/** @param {Scene} scene */
export function drawTiles(scene) {
	const { context, frame, view } = scene;
	const {
		puzzle,
		grid,
		progress,
		leavingSize: shrink = 1,
		spotlight = 0,
	} = frame;
	const { perCell, furthest } = motion(frame);
	// All blocks speed up alike, and each stops where it lands.
	const fallen = furthest * progress ** 2;
	const rest = 1 - (1 - DIMMED) * spotlight;
	const [first, last] = [
		cellAt(view, view.left, view.top),
		cellAt(view, view.right - 1, view.bottom - 1),
	];

	/**
	 * @param {(code: number, row: number, col: number, role: number) => void} visit
	 */
	function eachInSight(visit) {
		for (let col = first[1]; col <= Math.min(last[1], grid.width - 1); col++) {
			for (
				let row = first[0], at = col * grid.height + row;
				row < grid.height;
				row++, at++
			) {
				const code = grid.cells[at];
				if (code === EMPTY) continue;
				const shown = furthest ? row - Math.max(0, perCell[at] - fallen) : row;
				if (shown >= last[0] + 1) break;
				visit(code, shown, col, furthest ? 0 : perCell[at]);
			}
		}
	}

	const isTiny = view.cell < (puzzle.isSparse ? 10 : MIN_CELL_SIZE) * view.unit;
	if (isTiny) {
		const image = new ImageData(grid.width, grid.height);
		const pixels = new Uint32Array(image.data.buffer);
		const [strong, weak] = [
			Math.min(1, shrink),
			puzzle.isSparse ? 1 : rest,
		].map((alpha) => packedColours(scene, alpha));
		eachInSight((code, row, col, role) => {
			if (code === WALL || !puzzle.isSparse)
				pixels[Math.round(row) * grid.width + col] = (
					role === LEAVING ? strong : weak
				)[code];
		});
		const small = newContext(grid.width, grid.height);
		small.putImageData(image, 0, 0);
		context.imageSmoothingEnabled = view.cell < 1;
		context.drawImage(
			small.canvas,
			view.x,
			view.y,
			grid.width * view.cell,
			grid.height * view.cell,
		);
		context.imageSmoothingEnabled = true;
		if (!puzzle.isSparse) return;
	}

	/** @type {Tile[]} */
	const tiles = [];
	eachInSight((code, row, col, role) => {
		if (code !== WALL) tiles.push({ code, row, col, role });
		else if (!isTiny) stamp(scene, { code, row, col, role }, view.cell);
	});
	puzzle.drawUnderTiles?.(scene);
	const size = tileSize(puzzle, view);
	// Where tiles are drawn larger than their cells, those in play come last, and
	// the others give way to their neighbours.
	const isEnlarged = size > view.cell;
	for (const tile of isEnlarged
		? tiles.toSorted((a, b) => Math.sign(a.role) - Math.sign(b.role))
		: tiles) {
		context.globalAlpha = tile.role ? 1 : rest;
		const room =
			isEnlarged && !tile.role
				? Math.round(clearance(tile, tiles) * view.cell)
				: size;
		stamp(
			scene,
			tile,
			Math.max(2, Math.min(size, room)),
			tile.role === LEAVING ? shrink : 1,
		);
	}
}

/**
 * In cells, the distance to the nearest other tile.
 * @param {Tile} tile
 * @param {Tile[]} tiles
 */
function clearance(tile, tiles) {
	const others = tiles.filter((other) => other !== tile);
	return Math.min(
		...others.map(({ row, col }) =>
			Math.max(Math.abs(row - tile.row), Math.abs(col - tile.col)),
		),
	);
}

/**
 * @param {Scene} scene
 * @param {Tile} tile
 * @param {number} size in whole pixels
 * @param {number} [scale]
 */
function stamp(scene, { code, row, col }, size, scale = 1) {
	const { context, view } = scene;
	const side = size * scale;
	const offset = (view.cell - side) / 2;
	const [x, y] = [
		Math.round(view.x + col * view.cell + offset),
		Math.round(view.y + row * view.cell + offset),
	];
	if (scale > 0)
		context.drawImage(
			sprite(code, colourOf(scene, code), size),
			x,
			y,
			side,
			side,
		);
}

/**
 * Each code's colour as one pixel.
 * @param {Scene} scene
 * @param {number} alpha
 */
function packedColours(scene, alpha) {
	const codes = [WALL, ...scene.frame.letters];
	const swatches = newContext(codes.length, 1, { willReadFrequently: true });
	swatches.globalAlpha = alpha;
	codes.forEach((code, index) => {
		swatches.fillStyle = colourOf(scene, code);
		swatches.fillRect(index, 0, 1, 1);
	});
	const pixels = new Uint32Array(
		swatches.getImageData(0, 0, codes.length, 1).data.buffer,
	);
	const byCode = new Uint32Array(128);
	codes.forEach((code, index) => {
		byCode[code] = pixels[index];
	});
	return byCode;
}
