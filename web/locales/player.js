// The wording of the <tile-trace> element.

/** @import * as Source from "../../dist/locales/player.js" */

import { en, ko } from "../../dist/locales/player.js";
import { Catalog } from "./format.js";

/** @typedef {Source.Messages} Messages */

/** @type {Catalog<Messages>} */
const catalog = new Catalog({ en, ko });

export const { say } = catalog;
