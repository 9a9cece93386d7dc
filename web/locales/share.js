// The wording of the Post view.

/** @import * as Source from "../../dist/locales/share.js" */

import { en, ko } from "../../dist/locales/share.js";
import { Catalog } from "./format.js";

/** @typedef {Source.Messages} Messages */

/** @type {Catalog<Messages>} */
const catalog = new Catalog({ en, ko });

export const { say } = catalog;
