// The wording of the page's shell and its Watch view.

/** @import * as Source from "../../dist/locales/page.js" */

import { en, ko } from "../../dist/locales/page.js";
import { Catalog } from "./format.js";

/** @typedef {Source.Messages} Messages */

/** @type {Catalog<Messages>} */
export const catalog = new Catalog({ en, ko });

export const { say } = catalog;
