// Which pair's routes are shown. Hovering over a tile, or focusing its letter,
// shows them for as long as that lasts. A click pins them until the position
// moves, so that they can go into a link or a picture.

/** @import { Cell, Pair } from "../wasm/types.js" */
/** @import { Player } from "./player.js" */

import { say } from "../locales/player.js";
import { tileSize } from "../puzzles/tiles.js";

export class Pointing {
	/** @type {string | undefined} */
	pinnedTile;
	/**
	 * The letter that the pointer or the focus is on. It is shown in place of
	 * the pinned one.
	 * @type {string | undefined}
	 */
	#hoveredTile;
	#player;

	/** @param {Player} player */
	constructor(player) {
		this.#player = player;
	}

	/**
	 * The pair whose routes are shown.
	 * @returns {Pair | undefined}
	 */
	get pair() {
		const tile = this.#hoveredTile ?? this.pinnedTile;
		const { replay, step, framing } = this.#player;
		// Routes are known only on the right board.
		if (!tile || framing.hidesRight) return undefined;
		return replay?.pairAt(step, tile);
	}

	/** Forgets both tiles. The caller renders. */
	clear() {
		this.pinnedTile = undefined;
		this.#hoveredTile = undefined;
	}

	/** @param {string} [tile] none once the pointer or the focus has left */
	hover(tile) {
		// A rendering that removes the focused letter also comes here, and must not
		// start a second one. By then the tiles have been cleared.
		if (tile === this.#hoveredTile) return;
		this.#hoveredTile = tile;
		this.#redraw();
	}

	/**
	 * Names the cell under the pointer, and shows the routes of its tile.
	 * @param {Cell} [cell]
	 */
	hoverOver(cell) {
		const { replay, step, stage, language } = this.#player;
		const pairs = replay?.pairsAt(step) ?? [];
		const tile = cell && this.pairNear(cell, pairs)?.tile;
		// Following the pair would move it out from under the pointer.
		if (tile) stage.hold();
		this.hover(tile);
		const place =
			cell && say(language, "place", { row: cell[0], col: cell[1] });
		this.#player.setUi({ place: place ?? "" });
	}

	/** @param {string} [tile] none takes the pin away */
	pin(tile) {
		const { replay, step, listeners } = this.#player;
		this.pinnedTile = replay?.pairAt(step, tile)?.tile;
		this.#hoveredTile = undefined;
		this.#redraw();
		listeners.onMove();
	}

	/** @param {Cell} [cell] one without a tile takes the pin away */
	pinAt(cell) {
		this.hoverOver(cell);
		this.pin(this.#hoveredTile);
	}

	/**
	 * The pair with a tile drawn over a cell. On a large board, a tile covers
	 * more than its own cell.
	 * @param {Cell} cell
	 * @param {Pair[]} pairs
	 * @returns {Pair | undefined}
	 */
	pairNear(cell, pairs) {
		let nearestPair;
		let nearestDistance = this.#reachInCells() + 1;
		for (const pair of pairs) {
			const distances = pair.cells.map((end) => distanceBetween(end, cell));
			const distance = Math.min(...distances);
			if (distance >= nearestDistance) continue;
			nearestPair = pair;
			nearestDistance = distance;
		}
		return nearestPair;
	}

	/** How many cells a drawn tile covers on each side of its own. */
	#reachInCells() {
		const { replay, stage } = this.#player;
		if (!replay || !stage.view) return 0;
		const tileSide = tileSize(replay.timeline.puzzle, stage.view);
		return Math.floor(tileSide / stage.view.cell / 2);
	}

	#redraw() {
		this.#player.render();
		this.#player.stage.invalidate();
	}
}

/**
 * Counts a diagonal as one, since tiles are square.
 * @param {Cell} one
 * @param {Cell} other
 */
function distanceBetween(one, other) {
	const down = Math.abs(one[0] - other[0]);
	const across = Math.abs(one[1] - other[1]);
	return Math.max(down, across);
}
