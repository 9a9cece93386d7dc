// The entry of `tile-trace.js`. It defines the element and leaves no global behind.

import "../player/element.js";
