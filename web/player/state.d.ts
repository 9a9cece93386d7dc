// What the player's template is a function of. player.js makes one of these for
// each rendering.

import type { Language } from "../locales/format.js";
import type { Theme } from "../puzzles/types.js";
import type { Pair } from "../wasm/types.js";
import type { Actions } from "./actions.js";
import type { FittedFraming } from "./fitted-framing.js";
import type { Presentation } from "./presentation.js";
import type { Thumbnail } from "./strip.js";
import type { Subject } from "./subject.js";

/** The small things that the reader changes, apart from the position. */
export interface Ui {
	/** The label in the board's corner, such as the cell under the pointer. */
	place: string;
	/** Whether the row behind the "more" button is unfolded. */
	showsExtras: boolean;
	/** Whether the board's text is in view, to be copied by hand. */
	showsText: boolean;
	/** Whether an author has a tool in hand for drawing marks. */
	isDrawing: boolean;
	/** Whether the page's editor is in view, and shows the walk's code. */
	isBesideEditor: boolean;
	/** Whether the user last asked to see the list of calls, if they have asked. */
	wantsCalls: boolean | undefined;
	canZoomIn: boolean;
	canZoomOut: boolean;
}

export interface State extends Ui, Partial<Subject> {
	language: Language;
	theme: Presentation["theme"];
	controls: Presentation["controls"];
	rangeBand: Presentation["rangeBand"];
	hidesStage: boolean;
	isQuiet: boolean;
	framing: FittedFraming;
	/** Shown in place of the player. Empty if there is none. */
	error: string;
	warnings: string[];

	step: number;
	/** The step that the board shows on its way to a scene. At rest it is `step`. */
	passingStep: number;
	canGoBack: boolean;
	canGoForward: boolean;
	/** The highest step that can be reached. In a game, that is the reader's. */
	lastStep: number;
	isPlaying: boolean;
	speed: number;
	/** The pair whose routes are shown. */
	pointedPair: Pair | undefined;
	/** The letter whose routes stay on show until the position moves. */
	pinnedTile: string | undefined;

	/** Those of the canvas. There are none until something has been shown. */
	colours: Theme | undefined;
	boardText: string;
	thumbnails: Thumbnail[];
	actions: Actions;
}

/** The state of a player that has a board. */
export type BoardState = State & Subject;
