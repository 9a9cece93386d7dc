// The parts of the player's template for a game: its bar of buttons, and the
// hidden buttons by which a screen reader presses tiles.

/** @import { Language } from "../../locales/format.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { State } from "../state.js" */
/** @import { Game } from "./game.js" */
/** @import { GameController } from "./index.js" */

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { guard } from "lit-html/directives/guard.js";
import { say } from "../../locales/player.js";

/**
 * A screen reader gets a button for each block, up to the size of the judge's
 * largest Friends4 board. The arrow keys reach the rest of a larger one.
 */
const MAX_BUTTONS = 900;

/** @param {State} state */
export function moveButtons({ language, game }) {
	if (!game) return nothing;
	return html`<div class="moves ${classMap({ settling: game.isSettling })}">
		${game.isOn ? buttonsDuringGame(language, game) : playAgain(language, game)}
	</div>`;
}

/**
 * @param {Language} language
 * @param {GameController} game
 */
function buttonsDuringGame(language, game) {
	const isFirstTurn = game.replay.turn === 0;
	return html`
		<button type="button" aria-disabled=${isFirstTurn} @click=${() => game.takeBack()}>
			${say(language, "game_back")}
		</button>
		<button type="button" @click=${() => game.hint()}>
			${say(language, "game_hint")}
		</button>
		<button type="button" @click=${() => game.showAnswer()}>
			${say(language, "game_answer")}
		</button>
		<button type="button" class="confirm" @click=${() => game.confirm()}>
			${say(language, confirmMessage(game))}
		</button>
	`;
}

/** @param {GameController} game */
function confirmMessage({ pairs, replay }) {
	if (pairs) return "game_no_pair";
	return replay.chosen.size > 0 ? "game_confirm" : "game_no_square";
}

/**
 * @param {Language} language
 * @param {GameController} game
 */
function playAgain(language, game) {
	return html`<button type="button" @click=${() => game.resume()}>
		${say(language, "game_again")}
	</button>`;
}

/**
 * Tells a screen reader the board's keys.
 * @param {Language} language
 * @param {GameController} game
 */
export function gameBoardLabel(language, game) {
	return say(language, game.pairs ? "game_pair_keys" : "game_block_keys");
}

/**
 * These go inside the canvas, where they take no room.
 * @param {State} state
 */
export function tileButtons({ language, game }) {
	if (!game?.isOn) return nothing;
	const { turn, chosen } = game.replay;
	const choice = [...chosen.keys()].join(" ");
	return guard([game, turn, language, choice], () =>
		cellsWithButtons(game).map((cell) => tileButton(language, game, cell)),
	);
}

/**
 * @param {GameController} game
 * @returns {Cell[]}
 */
function cellsWithButtons({ pairs, replay }) {
	if (pairs) return pairs.flatMap((pair) => pair.cells);
	const { height, width } = replay.timeline;
	const cellCount = Math.min(height * width, MAX_BUTTONS);
	/** @type {Cell[]} */
	const cells = [];
	for (let index = 0; index < cellCount; index++) {
		cells.push([Math.floor(index / width), index % width]);
	}
	return cells.filter((cell) => replay.hasTileAt(cell));
}

/**
 * @param {Language} language
 * @param {GameController} game
 * @param {Cell} cell
 */
function tileButton(language, game, cell) {
	const { replay } = game;
	const isChosen = replay.isChosen(cell);
	// A block stays chosen, and so is a toggle. A pair is played at once.
	const isToggle = !replay.timeline.puzzle.pairs;
	return guard(
		[game, replay.turn, language, isChosen],
		() => html`<button
			type="button"
			tabindex="-1"
			aria-pressed=${isToggle ? isChosen : nothing}
			@click=${() => game.press(cell)}
		>${nameOfCell(language, replay, cell)}</button>`,
	);
}

/**
 * As in "A, row 2, col 0".
 * @param {Language} language
 * @param {Game} game
 * @param {Cell} cell
 */
export function nameOfCell(language, game, cell) {
	const [row, col] = cell;
	return `${game.characterAt(cell)}, ${say(language, "place", { row, col })}`;
}
