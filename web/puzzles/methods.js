// Each puzzle's method. It stands apart from `index.js`, so that it loads on demand.

import { method as friends4 } from "./friends4/method.js";
import { method as sacheon } from "./sacheon/method.js";

export const METHODS = { friends4, sacheon };
