import type { Model } from "../model/model.js";
import type { TileTrace } from "../player/element.js";

/** Fills a panel of the page. It is called once, when the panel is first opened. */
export type Mount = (root: HTMLElement, model: Model, player: TileTrace) => void | Promise<void>;
