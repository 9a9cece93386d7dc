// Most of a build's time goes on reading the standard headers. So those that a
// solution starts with are precompiled once, and used for each later build.

/**
 * @typedef {object} Precompiled
 * @property {string[]} headers
 * @property {string} text the file that includes them
 * @property {Uint8Array} bytes what the compiler made of that file
 */

/** What may stand before a header without changing its meaning. */
const SPACE_OR_COMMENT = /\s+|\/\/.*|\/\*[\s\S]*?\*\//;
const INCLUDE = /#[ \t]*include[ \t]*<(?<header>[^>\n]+)>/;
/** An instrumented copy starts with the solution's headers, in this form. */
const GUARDED_INCLUDE =
	/#if __has_include\(.*\)\n#include <(?<guardedHeader>.+)>\n#endif/;
const LEADING_PART = new RegExp(
	[SPACE_OR_COMMENT, INCLUDE, GUARDED_INCLUDE]
		.map((part) => part.source)
		.join("|"),
	"gy",
);

/**
 * The headers that come before all else. A later one may depend on a macro of
 * the user's, so it has to be read in its place.
 * @param {string} source
 */
export function leadingHeaders(source) {
	const parts = [...source.matchAll(LEADING_PART)];
	return parts.flatMap(
		({ groups }) => groups?.header ?? groups?.guardedHeader ?? [],
	);
}

/**
 * Makes a function that gives the precompiled headers for a source, if it can
 * have any. The last ones are kept, and serve any source that starts with them.
 * @param {(text: string, commonHeaders: string) => Promise<Uint8Array | undefined>} precompile gives
 *   nothing if the text does not compile
 */
export function createHeaderCache(precompile) {
	/** @type {Precompiled | undefined} */
	let kept;

	/**
	 * @param {string} source
	 * @param {string} commonHeaders the text of `bits/stdc++.h`, which never changes
	 */
	return async function precompiledFor(source, commonHeaders) {
		const headers = leadingHeaders(source);
		if (headers.length === 0) return undefined;
		if (kept?.headers.every((header, index) => header === headers[index])) {
			return kept;
		}
		const text = headers.map((header) => `#include <${header}>\n`).join("");
		const bytes = await precompile(text, commonHeaders);
		kept = bytes && { headers, text, bytes };
		return kept;
	};
}
