// Makes a double click, a doubled Enter or a held Enter count as one press. The
// main button turns into Stop, so a second press would undo the first.

/** The usual longest gap between the two clicks of a double click. */
const DOUBLE_PRESS_MS = 500;

/** When Enter last went down on the button, by `Date.now()`. */
let lastEnterTime = 0;

/** @param {MouseEvent} event */
export function isRepeatedClick(event) {
	// `detail` counts the clicks that came in quick succession.
	return event.detail > 1;
}

/**
 * Keeps a held or a doubled Enter from clicking the button again. A browser
 * does not count quick presses of a key, so this goes by the time between them.
 * @param {KeyboardEvent} event
 */
export function ignoreRepeatedEnter(event) {
	if (event.key !== "Enter") return;
	const now = Date.now();
	const isDoubled = now - lastEnterTime < DOUBLE_PRESS_MS;
	lastEnterTime = now;
	if (event.repeat || isDoubled) event.preventDefault();
}
