// The entry of `tile-trace.js`. It defines the element and leaves no global
// behind.

import { TileTrace } from "../player/element.js";

// A post may load the script once for each player.
if (!customElements.get("tile-trace"))
	customElements.define("tile-trace", TileTrace);
