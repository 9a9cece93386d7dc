// Tells whether an uploaded picture or a saved pen still shows its figure. Each is
// stored with a "look": a checksum of the notes, a space, and one of the framing.

/** @import { Post } from "./post.js" */

import { notesLookOf } from "../model/figure-key.js";
import { checksum } from "../model/link.js";
import { attributesOfFraming } from "../player/framing-attributes.js";

/** @param {Post} post */
function framingLookOf({ framing, perRow }) {
	return checksum(JSON.stringify([attributesOfFraming(framing), perRow]));
}

/** @param {Post} post */
export function lookOf(post) {
	return `${notesLookOf(post)} ${framingLookOf(post)}`;
}

/**
 * @param {string} look as it was stored. That of an earlier release has no
 *   framing, or is empty
 * @param {Post} post
 * @param {string} [step] if the look is of this step's notes alone
 */
export function isOutdated(look, post, step) {
	if (!look) return false;
	const [notesLook, framingLook] = look.split(" ");
	if (notesLook !== notesLookOf(post, step)) return true;
	return framingLook !== undefined && framingLook !== framingLookOf(post);
}
