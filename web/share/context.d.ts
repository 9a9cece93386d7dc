import type { Messages } from "../locales/share.js";
import type { Translate } from "../locales/types.js";
import type { Snapshot } from "../player/snapshot.js";
import type { Context } from "../ui/context.js";
import type { Post } from "./snippets.js";

/** What the parts of the post view share. */
export interface ShareContext extends Context {
	/**
	 * All that a link, a snippet or a picture is made from. There is none without
	 * a board.
	 */
	post(): Post | undefined;
	/** The game on show, to be drawn or measured. */
	snapshot(): Snapshot | undefined;
	t: Translate<Messages>;
	/** Changes how the board is to be put in a post. */
	choose(change: Partial<Context["model"]["post"]>): void;
}
