// Cuts a text of the user's program short, to leave room on a phone.

/**
 * @param {string} text
 * @param {number} maxLength how many characters to keep before the "…"
 */
export function shorten(text, maxLength) {
	const isLong = text.length > maxLength;
	return isLong ? `${text.slice(0, maxLength)}…` : text;
}
