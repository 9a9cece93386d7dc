// The wording of errors and warnings about a board.

/** @import * as Source from "../../dist/locales/problems.js" */

import { en, ko } from "../../dist/locales/problems.js";
import { Catalog } from "./format.js";

/** @typedef {Source.Messages} Messages */

/** @type {Catalog<Messages>} */
const catalog = new Catalog({ en, ko });

export const { render } = catalog;
