// The wording of the Check view.

/** @import * as Source from "../../dist/locales/check.js" */

import { en, ko } from "../../dist/locales/check.js";
import { Catalog } from "./format.js";

/** @typedef {Source.Messages} Messages */

/** @type {Catalog<Messages>} */
const catalog = new Catalog({ en, ko });

export const { say, render } = catalog;
