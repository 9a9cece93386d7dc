// Helpers for the few elements that are made or found outside a template.

/** The width up to which the style sheets lay the page out for a phone. */
export const PHONE_QUERY = "(max-width: 760px)";

/**
 * Creates an element, as in `make("a", { href }, "Download")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
	const element = document.createElement(tag);
	Object.assign(element, properties);
	element.append(...children);
	return element;
}

/**
 * Finds an element that must be on the page, and throws if it is not.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type] the element's class, if more than `HTMLElement`
 *   is needed
 * @returns {T}
 */
export function byId(id, type) {
	/** @type {unknown} */
	const element = document.getElementById(id);
	const expectedType = type ?? HTMLElement;
	if (!(element instanceof expectedType)) {
		throw new Error(`#${id} is missing from the page`);
	}
	return /** @type {T} */ (element);
}
