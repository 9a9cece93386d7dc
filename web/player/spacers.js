// Keeps a text that changes from moving what is round it. Hidden copies of the
// longest texts lie under the shown one (see `.room` in style.css), and make it
// as tall as any of them needs, at any width.

import { html } from "lit-html";
import { lettersIn } from "./pace.js";

/**
 * How many of the longest texts are copied. One is not enough, since the
 * longest text need not be the one that wraps most often.
 */
const MAX_COPIES = 8;

/** @param {string[]} texts all that may be shown */
export function spacersFor(texts) {
	const distinct = [...new Set(texts)];
	const tallest = new Set([
		...longestBy(lettersIn, distinct),
		// A long word, such as Sacheon's answer, takes a line of its own, and so can
		// make a short text tall.
		...longestBy(lettersInLongestWord, distinct),
	]);
	return [...tallest].map((text) => html`<span data-room=${text}></span>`);
}

/** @param {string} text */
function lettersInLongestWord(text) {
	return Math.max(...text.split(" ").map(lettersIn));
}

/**
 * @param {(text: string) => number} measure
 * @param {string[]} texts
 */
function longestBy(measure, texts) {
	const measured = texts.map((text) => ({ text, length: measure(text) }));
	measured.sort((a, b) => b.length - a.length);
	return measured.slice(0, MAX_COPIES).map(({ text }) => text);
}
