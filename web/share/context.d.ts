import type { Messages } from "../locales/share.js";
import type { Translate } from "../locales/types.js";
import type { Context } from "../ui/context.js";
import type { PictureSpec } from "./picture/index.js";
import type { Post } from "./post.js";

/** The page's context, with what the parts of the share view have in common. */
export interface ShareContext extends Context {
	/**
	 * All that a link, a snippet or a picture is made from. There is none without
	 * a board.
	 */
	post(): Post | undefined;
	/**
	 * What pictures are drawn from. It is the same object for as long as they would
	 * be the same. There is none until the subject is on show, or of a game.
	 */
	pictureSpec(): PictureSpec | undefined;
	t: Translate<Messages>;
	/** Puts the player that the author edits in, in place of the preview. */
	showEditor(): void;
	/** Changes how the board is to be put in a post. */
	choose(change: Partial<Context["model"]["post"]["value"]>): void;
}
