// Programs with one thing changed.

const SWAPS = [
	[" < ", " <= "],
	[" >= ", " > "],
	[" + 1", " + 0"],
	[" - 1", " - 2"],
	[" === ", " !== "],
	[" && ", " || "],
	[" || ", " && "],
	[" += ", " = "],
	["continue;", "break;"],
	[" == ", " != "],
	[" and ", " or "],
	["break;", "continue;"],
	["+1", "+0"],
	["Math.min", "Math.max"],
	[" <= ", " < "],
	["r1", "r2"],
	["c2", "c1"],
	// Misspelt names.
	["board[", "borad["],
	["grid[", "gird["],
	[/\bm\b(?!,)/, "n"],
	[/\bn\b(?!,)/, "m"],
];
/** These few changes leave the program right. */
const HARMLESS = /c <= n - 1|c <= n;|x > n /;

export function* mutants(source) {
	for (const [from, to] of SWAPS) {
		const pattern = new RegExp(
			from.source ?? from.replace(/[+|[.]/g, "\\$&"),
			"g",
		);
		for (const { index, 0: found } of source.matchAll(pattern)) {
			const mutant =
				source.slice(0, index) + to + source.slice(index + found.length);
			const line = mutant
				.slice(mutant.lastIndexOf("\n", index) + 1)
				.split("\n")[0]
				.trim();
			if (!HARMLESS.test(mutant))
				yield { mutant, line, isSideSwap: from instanceof RegExp };
		}
	}
}
