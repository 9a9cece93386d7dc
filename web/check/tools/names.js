// The names of the tools that need no code, as `model.check.tool` stores them.

/** In the order of their tabs. */
export const TOOL_NAMES = /** @type {const} */ ([
	"answer",
	"mistake",
	"prints",
]);

/** @typedef {typeof TOOL_NAMES[number]} ToolName */

/**
 * @param {string} storedName
 * @returns {ToolName | undefined} none if the code editor is meant
 */
export function toolNamed(storedName) {
	return TOOL_NAMES.find((name) => name === storedName);
}
