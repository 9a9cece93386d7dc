import type { Messages } from "../locales/share.js";
import type { Translate } from "../locales/types.js";
import type { Snapshot } from "../player/snapshot.js";
import type { Context } from "../ui/context.js";
import type { Post } from "./snippets.js";
import type { Uploads } from "./uploads.js";

/** The page's context, with what the parts of the share view have in common. */
export interface ShareContext extends Context {
	/**
	 * All that a link, a snippet or a picture is made from. There is none without
	 * a board.
	 */
	post(): Post | undefined;
	/** What the player shows, as a copy that can be drawn or measured at any step. */
	snapshot(): Snapshot | undefined;
	/** The pictures that were made of the figure on show. */
	uploads: Uploads;
	t: Translate<Messages>;
	/** Changes how the board is to be put in a post. */
	choose(change: Partial<Context["model"]["post"]["value"]>): void;
}
