import type { Messages } from "../locales/share.js";
import type { Translate } from "../locales/types.js";
import type { Still } from "../player/still.js";
import type { Page } from "../ui/page.js";
import type { Post } from "./snippets.js";

/** What the parts of the post view share. */
export interface Desk extends Page {
  /** All that a link, a snippet or a picture is made from. There is none without a board. */
  post(): Post | undefined;
  /** The game on show, to be drawn or measured. */
  still(): Still | undefined;
  t: Translate<Messages>;
  /** Changes how the board is to be put in a post. */
  choose(change: Partial<Page["model"]["post"]>): void;
}
