// The entry of `tile-trace.js`, the script that a blog post loads. It defines
// the `<tile-trace>` element. Its only global is lit-html's list of versions.

import { TileTrace } from "../player/element.js";

// A post may load the script once for each player, and defining an element a
// second time throws.
if (!customElements.get("tile-trace")) {
	customElements.define("tile-trace", TileTrace);
}
