import type { Still } from "../player/still.js";
import type { Page } from "../ui/page.js";
import type { Post } from "./snippets.js";
import type { say } from "./words.js";

/** What the parts of the post view share. */
export interface Desk extends Page {
  /** All that a link, a snippet or a picture is made from. There is none without a board. */
  post(): Post | undefined;
  /** The game on show, to be drawn or measured. */
  still(): Still | undefined;
  t(key: Parameters<typeof say>[1], values?: Parameters<typeof say>[2]): string;
  /** Changes how the board is to be put in a post. */
  choose(change: Partial<Page["model"]["post"]>): void;
}
