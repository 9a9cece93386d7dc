// Reads the player's form fields.

/**
 * The value of the field whose handler is running.
 * @param {Event} event
 */
export function numberIn(event) {
	const field = /** @type {HTMLInputElement} */ (event.currentTarget);
	return Number(field.value);
}
