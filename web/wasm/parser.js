// Parses Java and C++ for the checker, with tree-sitter's wasm builds.
// `crates/instrument/src/native.rs` is its twin in the command.

/** @import { TreeCursor } from "web-tree-sitter" */
/** @import { Checker } from "./checker.js" */
/** @import { ListedNode, SourceLanguage } from "./checker-types.js" */

import { Language, Parser } from "web-tree-sitter";

// The build gives these files names that hold their hashes, so that a tab that
// is open during a deployment cannot mix two versions.
const RUNTIME_URL = new URL(
	"../../node_modules/web-tree-sitter/web-tree-sitter.wasm",
	import.meta.url,
);
/** @type {Partial<Record<SourceLanguage, URL>>} */
const GRAMMAR_URLS = {
	Java: new URL(
		"../../node_modules/tree-sitter-java/tree-sitter-java.wasm",
		import.meta.url,
	),
	"C++": new URL(
		"../../node_modules/tree-sitter-cpp/tree-sitter-cpp.wasm",
		import.meta.url,
	),
};

/** @type {Map<SourceLanguage, Parser>} */
const parsers = new Map();

/**
 * Whether the checker has all that it needs to understand code in a language.
 * @param {SourceLanguage} language
 */
export function isParserReady(language) {
	return !GRAMMAR_URLS[language] || parsers.has(language);
}

/**
 * Starts the parser of Java or C++, and hands it to the checker. Nothing of a
 * failed try is kept, so it can be called again.
 * @param {Checker} checker
 * @param {SourceLanguage} language
 * @param {(url: URL) => Promise<Uint8Array>} read gives the bytes of a file
 */
export async function startParser(checker, language, read) {
	const grammarUrl = GRAMMAR_URLS[language];
	if (!grammarUrl) return;
	const [runtime, grammar] = await Promise.all([
		read(RUNTIME_URL),
		read(grammarUrl),
	]);
	await startRuntime(runtime);
	const parser = new Parser();
	parser.setLanguage(await Language.load(grammar));
	parsers.set(language, parser);
	checker.set_parser(parse);
}

/** @type {Promise<void> | undefined} */
let runtimeStart;

/**
 * Both languages share one runtime, even if they are loaded at the same time.
 * @param {Uint8Array} wasmBinary
 */
function startRuntime(wasmBinary) {
	runtimeStart ??= Parser.init({ wasmBinary }).catch((error) => {
		runtimeStart = undefined;
		throw error;
	});
	return runtimeStart;
}

/**
 * @param {SourceLanguage} language
 * @param {string} source
 * @returns {ListedNode[] | undefined}
 */
function parse(language, source) {
	const tree = parsers.get(language)?.parse(source);
	if (!tree) return undefined;
	// Both live in the parser's memory, which is not collected.
	const cursor = tree.walk();
	const nodes = listNodes(cursor);
	cursor.delete();
	tree.delete();
	return nodes;
}

/**
 * Lists each node before its children.
 * @param {TreeCursor} cursor
 */
function listNodes(cursor) {
	const nodes = [];
	let depth = 0;
	for (;;) {
		nodes.push(describe(cursor, depth));
		if (cursor.gotoFirstChild()) {
			depth++;
			continue;
		}
		while (!cursor.gotoNextSibling()) {
			if (!cursor.gotoParent()) return nodes;
			depth--;
		}
	}
}

/**
 * @param {TreeCursor} cursor
 * @param {number} depth
 * @returns {ListedNode}
 */
function describe(cursor, depth) {
	const kind = cursor.nodeType;
	return {
		kind,
		field: cursor.currentFieldName ?? undefined,
		is_named: cursor.nodeIsNamed,
		is_error: kind === "ERROR" || cursor.nodeIsMissing,
		depth,
		start: cursor.startIndex,
		end: cursor.endIndex,
	};
}
