// Draws tiles and walls: dimmed, shrinking or falling as the frame says.
//
// Each is usually stamped from a sprite. Cells that are too small for a letter
// are drawn all at once, as an image with one pixel for each. A sparse puzzle
// does that only with its walls, and stamps its few tiles larger than their
// cells.

/** @import { Frame, Scene } from "../puzzles/types.js" */

import { CODE_COUNT, WALL } from "../puzzles/grid.js";
import { clamp } from "../puzzles/numbers.js";
import { colourOf, tileSize } from "../puzzles/tiles.js";
import { DIMMED_OPACITY, dimmedSprite, newContext, sprite } from "./sprites.js";
import { BACKGROUND, forEachVisibleTile, LEAVING } from "./visible-tiles.js";

/** @typedef {{ code: number, row: number, col: number, role: number }} Tile */

/** Smaller cells are drawn as pixels of one image. */
const MIN_STAMPED_CELL_PX = 6;
/** In a sparse puzzle, smaller walls are drawn as pixels of one image. */
const MIN_STAMPED_WALL_PX = 10;
/** In device pixels. A tile shrinks no further to make room for a neighbour. */
const MIN_TILE_SIZE = 2;

/** Where `paletteOf` paints its colours. Making a canvas for each frame would be slow. */
const swatches = newContext(CODE_COUNT, 1, { willReadFrequently: true });

/** @param {Scene} scene */
export function drawTiles(scene) {
	const { frame, view } = scene;
	const { puzzle } = frame;
	const minCellPx = puzzle.isSparse ? MIN_STAMPED_WALL_PX : MIN_STAMPED_CELL_PX;
	const isTiny = view.cell < minCellPx * view.unit;
	if (isTiny) {
		drawAsPixels(scene);
		if (!puzzle.isSparse) return;
	}

	/** @type {Tile[]} */
	const tiles = [];
	forEachVisibleTile(scene, (code, row, col, role) => {
		if (code !== WALL) tiles.push({ code, row, col, role });
		else if (!isTiny) stampPlain(scene, { code, row, col, role }, view.cell);
	});
	puzzle.drawUnderTiles?.(scene);
	stampTiles(scene, tiles);
}

/** @param {Frame} frame */
function backgroundOpacity({ spotlight = 0 }) {
	return 1 - (1 - DIMMED_OPACITY) * spotlight;
}

/**
 * Tiles that are larger than their cells would overlap. Then those in the
 * background shrink to give way to their neighbours, and the others go on top.
 * @param {Scene} scene
 * @param {Tile[]} tiles
 */
function stampTiles(scene, tiles) {
	const { context, frame, view } = scene;
	const fullSize = tileSize(frame.puzzle, view);
	const mayOverlap = fullSize > view.cell;
	context.globalAlpha = 1;

	for (const tile of mayOverlap ? backgroundFirst(tiles) : tiles) {
		const isInBackground = tile.role === BACKGROUND;
		let size = fullSize;
		if (mayOverlap && isInBackground) {
			const room = Math.round(distanceToNearest(tile, tiles) * view.cell);
			size = clamp(room, MIN_TILE_SIZE, fullSize);
		}
		if (isInBackground) stampDimmed(scene, tile, size);
		else stampPlain(scene, tile, size);
	}
}

/**
 * @param {Scene} scene
 * @param {Tile} tile
 * @param {number} size in whole device pixels
 */
function stampPlain(scene, tile, size) {
	const { leavingScale = 1 } = scene.frame;
	const scale = tile.role === LEAVING ? leavingScale : 1;
	const image = sprite(tile.code, colourOf(scene, tile.code), size);
	stamp(scene, tile, image, scale);
}

/**
 * The dimmed sprite fades in over the plain one, as the spotlight comes on.
 * @param {Scene} scene
 * @param {Tile} tile
 * @param {number} size in whole device pixels
 */
function stampDimmed(scene, tile, size) {
	const { context, frame, theme } = scene;
	const { spotlight = 0 } = frame;
	if (spotlight < 1) stampPlain(scene, tile, size);
	if (spotlight <= 0) return;
	const colour = colourOf(scene, tile.code);
	context.globalAlpha = spotlight;
	stamp(scene, tile, dimmedSprite(tile.code, colour, size, theme), 1);
	context.globalAlpha = 1;
}

/** @param {Tile[]} tiles */
function backgroundFirst(tiles) {
	const background = tiles.filter((tile) => tile.role === BACKGROUND);
	const foreground = tiles.filter((tile) => tile.role !== BACKGROUND);
	return background.concat(foreground);
}

/**
 * How many cells away the nearest other tile is, counting a diagonal as one.
 * @param {Tile} tile
 * @param {Tile[]} tiles
 */
function distanceToNearest(tile, tiles) {
	let nearest = Number.POSITIVE_INFINITY;
	for (const other of tiles) {
		if (other === tile) continue;
		const down = Math.abs(other.row - tile.row);
		const across = Math.abs(other.col - tile.col);
		nearest = Math.min(nearest, Math.max(down, across));
	}
	return nearest;
}

/**
 * Draws a tile's sprite in the middle of its cell.
 * @param {Scene} scene
 * @param {Tile} tile
 * @param {HTMLCanvasElement} image
 * @param {number} scale
 */
function stamp(scene, { row, col }, image, scale) {
	if (scale <= 0) return;
	const { context, view } = scene;
	const side = image.width * scale;
	const inset = (view.cell - side) / 2;
	const x = Math.round(view.x + col * view.cell + inset);
	const y = Math.round(view.y + row * view.cell + inset);
	context.drawImage(image, x, y, side, side);
}

/**
 * Stretches an image of one pixel for each cell over the board.
 * @param {Scene} scene
 */
function drawAsPixels(scene) {
	const { context, frame, view } = scene;
	const { width, height } = frame.grid;
	const source = newContext(width, height);
	source.putImageData(imageOfCells(scene), 0, 0);
	// Smoothing would blur cells of several pixels, but without it cells of less
	// than a pixel would be skipped.
	context.imageSmoothingEnabled = view.cell < 1;
	context.drawImage(
		source.canvas,
		view.x,
		view.y,
		width * view.cell,
		height * view.cell,
	);
	context.imageSmoothingEnabled = true;
}

/**
 * A pixel cannot shrink, so a leaving tile fades.
 * @param {Scene} scene
 */
function imageOfCells(scene) {
	const { frame } = scene;
	const { leavingScale = 1 } = frame;
	const { width, height } = frame.grid;
	const hasOnlyWalls = frame.puzzle.isSparse;
	// Walls are never dimmed.
	const opacity = hasOnlyWalls ? 1 : backgroundOpacity(frame);
	const stayingPalette = paletteOf(scene, opacity);
	const leavingPalette = paletteOf(scene, Math.min(1, leavingScale));

	const image = new ImageData(width, height);
	const pixels = new Uint32Array(image.data.buffer);
	forEachVisibleTile(scene, (code, row, col, role) => {
		if (hasOnlyWalls && code !== WALL) return;
		const palette = role === LEAVING ? leavingPalette : stayingPalette;
		pixels[Math.round(row) * width + col] = palette[code];
	});
	return image;
}

/**
 * For each character code, its colour as the four bytes of a pixel. A theme may
 * use any CSS notation, so the colours are painted and then read back.
 * @param {Scene} scene
 * @param {number} opacity
 */
function paletteOf(scene, opacity) {
	const codes = [WALL, ...scene.frame.letters];
	swatches.clearRect(0, 0, CODE_COUNT, 1);
	swatches.globalAlpha = opacity;
	for (const [index, code] of codes.entries()) {
		swatches.fillStyle = colourOf(scene, code);
		swatches.fillRect(index, 0, 1, 1);
	}

	const { data } = swatches.getImageData(0, 0, codes.length, 1);
	const pixels = new Uint32Array(data.buffer);
	const palette = new Uint32Array(CODE_COUNT);
	for (const [index, code] of codes.entries()) palette[code] = pixels[index];
	return palette;
}
