import type { Model } from "../model/model.js";
import type { Screen } from "./screen.js";

/** What each view is given. */
export interface Context {
	model: Model;
	screen: Screen;
}

/** A template for each part of the page that a view fills. */
export interface Parts {
	/** The left column. */
	panel(): unknown;
	/** Above all else, on a phone. */
	tabs?(): unknown;
	/** Beside the board's box. */
	boxAction?(): unknown;
	/** Above the stage. */
	verdict?(): unknown;
	/** In the stage, above the player. */
	head?(): unknown;
	/** Over the player's caption. */
	caption?(): unknown;
	/** In the player's place, if there is anything. */
	cover?(): unknown;
}
