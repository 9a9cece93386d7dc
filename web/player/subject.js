// What plays on the board: its rounds, a comparison, a walk or a game. A walk
// can have a comparison beside it.

/** @import { Language } from "../locales/format.js" */
/** @import { Player } from "./player.js" */
/** @import { Presentation } from "./presentation.js" */
/** @import { Replay } from "./replay.js" */
/** @import { ShownVersus } from "./replays.js" */

import { restMs } from "./pace.js";
import { GameController } from "./play/index.js";
import { makeReplays } from "./replays.js";
import { WalkController } from "./walk/index.js";

/**
 * @typedef {object} Subject
 * @property {Replay} replay makes the frames of the right board, or the only one
 * @property {ShownVersus} [versus]
 * @property {WalkController} [walk]
 * @property {GameController} [game]
 */

/**
 * Throws as `makeReplays` does.
 * @param {Player} player
 * @param {Presentation} presentation
 * @returns {Subject | undefined} none without a board
 */
export function makeSubject(player, presentation) {
	const { result, isGame } = presentation;
	if (!result) return undefined;
	if (isGame) {
		const game = new GameController(player, result);
		return { replay: game.replay, game };
	}
	const { replay, versus, walk } = makeReplays(result, presentation);
	return { replay, versus, walk: walk && new WalkController(player, walk) };
}

/**
 * The steps at which the slider is cut: the end of each round but the last. In
 * a walk the last round counts too, since more lines run after it.
 * @param {Subject} subject
 */
export function roundEnds({ replay, versus, walk }) {
	const { timeline } = replay;
	const comparison = versus?.replay;
	const roundCount = comparison?.roundsAt(timeline.last) ?? timeline.rounds;
	const lastCutRound = walk ? roundCount : roundCount - 1;
	const ends = [];
	for (let round = 1; round <= lastCutRound; round++) {
		ends.push((comparison ?? timeline).stepAfter(round));
	}
	return ends;
}

/**
 * How long playing rests on a step at normal speed, for its words to be read.
 * @param {Subject} subject
 * @param {Language} language
 * @param {number} step
 */
export function restMsAt({ replay, versus, walk, game }, language, step) {
	if (game?.isOn) return 0;
	if (walk) return walk.replay.timeline.restAt(language, step);

	const { timeline } = replay;
	const authorsCaption = timeline.captions[step];
	if (authorsCaption !== undefined) return restMs(authorsCaption, false);
	if (step === versus?.replay.opening) {
		return restMs(versus.replay.sentence(language), false);
	}
	return restMs(timeline.caption(language, step), true);
}
