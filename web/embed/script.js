// The entry of `tile-trace.js`. It defines the element and leaves no global behind.

import { TileTrace } from "../player/element.js";
import "../player/play/index.js";
import "../player/versus/index.js";
import "../player/walk/index.js";

// A post may load the script once for each player.
if (!customElements.get("tile-trace")) customElements.define("tile-trace", TileTrace);
