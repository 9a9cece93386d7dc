// Makes the replays that a player and a picture both draw from. It needs no browser.

/** @import { Result } from "../wasm/types.js" */
/** @import { Presentation } from "./presentation.js" */

import { Replay } from "./replay.js";
import { Timeline } from "./timeline.js";
import { Comparison } from "./versus/comparison.js";
import { WalkComparison } from "./walk/comparison.js";
import { WalkReplay } from "./walk/replay.js";

/**
 * @typedef {object} ShownVersus
 * @property {Comparison} rounds the two plays, compared round by round
 * @property {Comparison | WalkComparison} replay what is shown: `rounds`, or a
 *   walk beside the right play
 */

/**
 * The replays of a presentation that is no game. A walk beside the right play
 * is one object, which is both `versus.replay` and `walk`.
 * Throws `bad_versus` or `bad_walk` if those do not fit the board.
 * @param {Result} result
 * @param {Presentation} presentation
 * @returns {{ replay: Replay, versus?: ShownVersus, walk?: WalkReplay }}
 */
export function makeReplays(result, { versus, walk }) {
	if (versus) {
		const rounds = new Comparison(result, versus);
		if (!walk) return { replay: rounds, versus: { rounds, replay: rounds } };
		const both = new WalkComparison(rounds, walk);
		return { replay: both, versus: { rounds, replay: both }, walk: both };
	}
	if (walk) {
		const replay = new WalkReplay(result, walk);
		return { replay, walk: replay };
	}
	return { replay: new Replay(new Timeline(result)) };
}
