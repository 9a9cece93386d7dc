// The page's standard library is libc++, and g++'s is libstdc++. Their headers
// declare different names. With only <string> and <vector>, libc++ also
// declares `visit`, `count` and `time`, so `bool visit[100][100]` compiles with
// g++ and not here. This module tells such errors from the user's own, and gets
// round them without changing what the code means or moving a line. There are
// two ways round:
//
// - A macro renames the user's `visit`, after the headers have been included.
// - That would rename `text.find` along with a global `find`. So for a name
//   that is also used as a member, each use that the compiler calls ambiguous
//   gets a `::` in front.
//
// `scripts/libstdcxx-names.js` writes the table of what libstdc++ declares.

/** @import { CompileError, Note } from "./diagnostics.js" */

import LIBSTDCXX_NAMES from "./libstdcxx-names.json" with { type: "json" };

const RENAMED_PREFIX = "tiletrace_own_";
/** What `call.cpp` and `page.cpp` include after the solution. */
const DRIVER_HEADERS = ["string", "vector", "new", "stdarg.h", "stdio.h"];

/** @param {string} source */
function includedHeaders(source) {
	const includes = source.matchAll(
		/^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)[>"]/gm,
	);
	return Array.from(includes, (match) => match[1]);
}

/**
 * @param {string} name
 * @param {string} source
 */
function isDeclaredByLibstdcxx(name, source) {
	const group = LIBSTDCXX_NAMES.find(({ names }) => names.includes(name));
	return includedHeaders(source).some((header) =>
		group?.headers.includes(header),
	);
}

/**
 * @param {CompileError} error
 * @returns {string | undefined} the name over which the user's code and the
 *   library collide, if they do
 */
function nameSharedWithLibrary(error) {
	const inLibrary = [error, ...error.notes].find(
		({ isInLibrary }) => isInLibrary,
	);
	if (!inLibrary) return undefined;
	const match =
		error.message.match(/^reference to '(\w+)' is ambiguous/) ??
		error.message.match(
			/^(?:redefinition of|must use '\w+' tag to refer to type) '(\w+)'/,
		) ??
		// A macro in capitals, such as INFINITY, has replaced a name of the user's.
		inLibrary.message.match(/^expanded from macro '([A-Z][A-Z\d_]*)'/);
	return match?.[1];
}

/**
 * @param {CompileError} error
 * @param {string} source
 * @returns {string | undefined} a name of the user's that only libc++ takes, if
 *   the error is about one
 */
function nameOnlyLibcxxDeclares(error, source) {
	const name = nameSharedWithLibrary(error);
	return name && !isDeclaredByLibstdcxx(name, source) ? name : undefined;
}

/**
 * Whether an error comes from a name that one library declares and the other
 * does not.
 * @param {CompileError} error
 * @param {string} source
 */
export function isLibraryDifference(error, source) {
	if (nameOnlyLibcxxDeclares(error, source)) return true;
	const missing = error.message.match(
		/^(?:use of undeclared identifier|unknown type name|no template named|no (?:member|type) named(?=.* in namespace)) '(\w+)'/,
	);
	if (!missing) return false;
	const name = missing[1];
	// A name such as `__gcd` is libstdc++'s own. One that is missing once renamed
	// was not the user's to begin with.
	if (name.startsWith("__") || name.startsWith(RENAMED_PREFIX)) return true;
	return !lacksStdPrefix(error, source) && isDeclaredByLibstdcxx(name, source);
}

/**
 * Whether a name is missing because the code has neither `std::` nor
 * `using namespace std`, which no library forgives.
 * @param {CompileError} error
 * @param {string} source
 */
function lacksStdPrefix({ message }, source) {
	if (message.includes("in namespace 'std'")) return false;
	return (
		message.includes("did you mean 'std::") ||
		!/^[ \t]*using\s+namespace\s+std\b/m.test(source)
	);
}

/**
 * A compiler's message, with the user's names as the user wrote them.
 * @param {string} message
 */
export function withOwnNames(message) {
	return message.replaceAll(RENAMED_PREFIX, "");
}

/**
 * The place in a line's text of a column, which clang counts in bytes.
 * @param {string} line
 * @param {number} column
 */
function indexOfColumn(line, column) {
	const before = new TextEncoder().encode(line).subarray(0, column - 1);
	return new TextDecoder().decode(before).length;
}

/**
 * Where the ambiguous name is spelt. Inside a macro, that is one of the notes
 * and not the error's own place.
 * @param {CompileError} error
 * @param {string} name
 * @param {string[]} lines
 * @returns {Note | undefined}
 */
function spellingOf(error, name, lines) {
	const expansions = error.notes.filter(({ message }) =>
		message.startsWith("expanded from"),
	);
	return [error, ...expansions].find(({ file, line, column }) => {
		const text = lines[line - 1] ?? "";
		const word = text.slice(indexOfColumn(text, column)).match(/^\w+/)?.[0];
		return file === "solution.cpp" && word === name;
	});
}

/**
 * Puts `::` before the name at each place, so that it means the user's global,
 * as it does with g++.
 * @param {string[]} lines
 * @param {Note[]} places
 */
function qualified(lines, places) {
	const distinct = new Map(
		places.map((place) => [`${place.line}:${place.column}`, place]),
	);
	// From the right, so that no insertion moves a place that is still to come.
	const ordered = [...distinct.values()].sort((a, b) => b.column - a.column);
	const result = [...lines];
	for (const { line, column } of ordered) {
		const text = result[line - 1];
		const index = indexOfColumn(text, column);
		// The space keeps `a ? b :name` from becoming three colons.
		result[line - 1] = `${text.slice(0, index)} ::${text.slice(index)}`;
	}
	return result.join("\n");
}

/**
 * @param {string} name
 * @param {string} source
 */
function isUsedAsMember(name, source) {
	return new RegExp(`(\\.|->|::)\\s*${name}\\b`).test(source);
}

/**
 * A solution, with what has been done so far to get round the names that only
 * libc++ takes.
 * @typedef {{ source: string, renamed: string[] }} Adapted
 */

/**
 * @param {Adapted} adapted
 * @param {CompileError[]} errors of compiling it
 * @returns {Adapted | undefined} what to compile next, if any of the errors can
 *   be got round
 */
export function avoidClashes({ source, renamed }, errors) {
	const lines = source.split(/\r\n|\r|\n/);
	const names = new Set(renamed);
	/** @type {Note[]} */
	const places = [];
	for (const error of errors) {
		const name = nameOnlyLibcxxDeclares(error, source);
		if (!name) continue;
		if (
			error.message.endsWith("is ambiguous") &&
			isUsedAsMember(name, source)
		) {
			const place = spellingOf(error, name, lines);
			if (place) places.push(place);
		} else {
			names.add(name);
		}
	}
	if (places.length === 0 && names.size === renamed.length) return undefined;
	return { source: qualified(lines, places), renamed: [...names] };
}

/**
 * The text to compile before the solution. It includes the headers first, so
 * that only the user's names are renamed.
 * @param {Adapted} adapted
 */
export function preludeOf({ source, renamed }) {
	if (renamed.length === 0) return "";
	const headers = [...includedHeaders(source), ...DRIVER_HEADERS];
	const includes = headers.map(
		(header) =>
			`#if __has_include(<${header}>)\n#include <${header}>\n#endif\n`,
	);
	const renamings = renamed.map(
		(name) => `#undef ${name}\n#define ${name} ${RENAMED_PREFIX}${name}\n`,
	);
	return [...includes, ...renamings].join("");
}
