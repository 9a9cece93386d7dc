import type { Model } from "../model/model.js";
import type { Screen } from "./screen.js";

/** What the page gives to each view when it creates it. */
export interface Context {
	/** The page's state. */
	model: Model;
	/** The page's one player, which shows what the model holds. */
	screen: Screen;
}

/**
 * What a view gives back: a template for each part of the page that it fills.
 * `web/app/main.js` draws those of the view that is open.
 */
export interface Parts {
	/** The left column. */
	panel(): unknown;
	/** Tabs at the top of the page, which only a phone shows. */
	tabs?(): unknown;
	/** A control beside the board's box. */
	boxAction?(): unknown;
	/** The checker's verdict, above the stage. */
	verdict?(): unknown;
	/** Controls inside the stage, above the player. */
	head?(): unknown;
	/** An element that lies over the player's caption. */
	caption?(): unknown;
	/** Controls inside the stage, under the player. */
	foot?(): unknown;
	/** What to show in place of the player. Undefined leaves the player in view. */
	cover?(): unknown;
}
