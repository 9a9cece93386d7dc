// The ranges that an author can pick by name: rounds, calls and loops. Nothing here
// touches the DOM.

/** @import { Entry } from "../player/walk/call-tree.js" */

/** A list of more ranges than this is slower to search than the slider is to drag. */
const MAX_LISTED = 120;

/**
 * How many levels of the tree can be listed whole.
 * @param {Entry[]} tree
 */
function depthThatFits(tree) {
	let depth = 0;
	let level = tree;
	let count = level.length;
	while (level.length > 0 && count <= MAX_LISTED) {
		depth++;
		level = level.flatMap((entry) => entry.children);
		count += level.length;
	}
	return depth;
}

/**
 * The entries to list, in the order in which they ran: the tree's upper levels, and
 * at any depth, those beside and inside the entries that hold the present step.
 * @param {Entry[]} tree
 * @param {Entry[]} presentPath the entries that hold that step
 * @returns {{ entry: Entry, depth: number }[]} the outermost have depth 0
 */
export function entriesToList(tree, presentPath) {
	const wholeDepth = depthThatFits(tree);

	/**
	 * @param {Entry[]} siblings
	 * @param {number} depth
	 * @returns {{ entry: Entry, depth: number }[]}
	 */
	function list(siblings, depth) {
		return siblings.flatMap((entry) => {
			const isOpen = depth + 1 < wholeDepth || presentPath.includes(entry);
			const inside = isOpen ? list(entry.children, depth + 1) : [];
			return [{ entry, depth }, ...inside];
		});
	}
	return list(tree, 0);
}
