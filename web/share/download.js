// Hands a file to the browser. A page cannot learn whether it was saved, so
// nothing here or in its wording says so.

import { make } from "../ui/dom.js";

/** An app's own browser may ignore a download, or leave the page for it. */
export const isInApp = () =>
	/KAKAOTALK|NAVER\(inapp|Instagram|FBAN|FBAV|\bLine\/|; wv\)/i.test(
		navigator.userAgent,
	);

/**
 * An app saves a picture that is pressed only if it can read its address by
 * itself.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export async function addressOf(blob) {
	if (!isInApp()) return URL.createObjectURL(blob);
	const reader = new FileReader();
	reader.readAsDataURL(blob);
	await new Promise((resolve) => reader.addEventListener("loadend", resolve));
	return String(reader.result);
}

/**
 * @param {string} href
 * @param {string} name
 */
export const download = (href, name) =>
	make("a", { href, download: name }).click();

/** @param {Blob} blob */
export const kilobytes = (blob) => Math.ceil(blob.size / 1000);
