// What the player's buttons and keys do. The template binds these to events.

/** @import { Player } from "./player.js" */

import { say } from "../locales/player.js";
import { textOfBoard } from "./board-text.js";
import { RangeHandles } from "./range-band.js";
import { ARROWS } from "./stage.js";

/** @typedef {ReturnType<typeof actionsOf>} Actions */

/** How far Shift and an arrow pan a zoomed board. */
const PAN_CELLS = 4;

/** @param {Player} player */
export function actionsOf(player) {
	const { playback, pointing } = player;
	return {
		stepBack: () => playback.nudge(-1),
		stepForward: () => playback.nudge(1),
		togglePlaying: () => togglePlaying(player),
		/** @param {number} step */
		seek: (step) => playback.seek(step),
		goToNextRound: () => player.goToRound(1),
		/** @param {number} speed */
		setSpeed: (speed) => player.setSpeed(speed),
		zoomIn: () => player.stage.zoomIn(),
		zoomOut: () => player.stage.zoomOut(),
		/** @param {boolean} showsExtras */
		showExtras: (showsExtras) => player.showExtras(showsExtras),
		/** @param {boolean} wantsCalls */
		showCalls: (wantsCalls) => player.showCalls(wantsCalls),
		copyBoard: () => copyBoard(player),
		/** @param {string} tile */
		hoverLetter(tile) {
			player.stage.follow();
			pointing.hover(tile);
		},
		leaveLetter: () => pointing.hover(),
		/** @param {string} tile */
		pinLetter(tile) {
			player.stage.follow();
			pointing.pin(tile);
		},
		/** @param {MouseEvent} event */
		onBoardClick: (event) => onBoardClick(player, event),
		/** @param {KeyboardEvent} event */
		onKeyDown: (event) => onKeyDown(player, event),
		refreshColours: () => player.refreshColours(),
		rangeHandles: new RangeHandles(player),
	};
}

/** @param {Player} player */
function togglePlaying({ playback }) {
	if (playback.playing) playback.pause();
	else playback.play();
}

/** @param {Player} player */
async function copyBoard(player) {
	const { stagedBoards, step, language } = player;
	try {
		await navigator.clipboard.writeText(textOfBoard(stagedBoards, step));
		player.setUi({ place: say(language, "copied") });
	} catch {
		// A frame or a plain http page may have no clipboard.
		player.setUi({ place: say(language, "copy_by_hand") });
		player.selectBoardText();
	}
}

/**
 * In a walk, a click goes to a line that touches the cell. Elsewhere it pins
 * the routes of the cell's tile.
 * @param {Player} player
 * @param {MouseEvent} event on either board of a comparison
 */
function onBoardClick({ stage, walk, game, pointing }, event) {
	const canvas = event.target;
	if (!(canvas instanceof HTMLCanvasElement)) return;
	const cell = stage.cellUnder(event, canvas);
	if (cell) walk?.goToCell(cell);
	if (canvas === stage.canvas && !game?.isOn) pointing.pinAt(stage.cursor);
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
function onKeyDown(player, event) {
	if (event.ctrlKey || event.metaKey || event.altKey) return;
	if (isFormField(event.target)) return;
	const action = actionOfKey(player, event);
	if (!action) return;
	event.preventDefault();
	action();
}

/**
 * The speed's list, and an author's caption in the slot, use keys themselves.
 * @param {EventTarget | null} target
 */
function isFormField(target) {
	return (
		target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement
	);
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined} none leaves the key to the browser
 */
function actionOfKey(player, event) {
	const { stage, game } = player;
	const { key, shiftKey, target } = event;
	if (key === "+") return () => stage.zoomIn();
	if (key === "-") return () => stage.zoomOut();
	if (ARROWS[key] && shiftKey && stage.zoom > 1) {
		const [down, across] = ARROWS[key];
		return () => stage.pan(down * PAN_CELLS, across * PAN_CELLS);
	}
	if (game?.isRepeatedPress(event)) return () => {};
	const pressesButton = key === " " && target instanceof HTMLButtonElement;
	if (pressesButton) return undefined;
	return game?.isOn ? game.actionOfKey(event) : playbackKeys(player)[key];
}

/**
 * @param {Player} player
 * @returns {Record<string, () => void>}
 */
function playbackKeys(player) {
	const { playback, pointing, walk } = player;
	const keys = {
		ArrowLeft: () => playback.nudge(-1),
		ArrowUp: () => playback.nudge(-1),
		ArrowRight: () => playback.nudge(1),
		ArrowDown: () => playback.nudge(1),
		PageUp: () => player.goToRound(-1),
		PageDown: () => player.goToRound(1),
		Home: () => playback.seek(playback.start),
		End: () => playback.seek(playback.end),
		" ": () => togglePlaying(player),
		Escape: () => (walk ? walk.endPick() : pointing.pin()),
		"[": () => walk?.goToChange(-1),
		"]": () => walk?.goToChange(1),
	};
	if (playback.scenes.length === 0) return keys;
	// A round or a change may end between two scenes, where no key stops.
	const { ArrowLeft: back, ArrowRight: forward } = keys;
	return { ...keys, PageUp: back, PageDown: forward, "[": back, "]": forward };
}
