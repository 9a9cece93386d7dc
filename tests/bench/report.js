// What the benchmark's scripts share: timing, statistics and printing.

/**
 * The value that `share` of the values lie below, such as 0.95.
 * @param {number[]} values
 * @param {number} share
 */
export function percentile(values, share) {
	const sorted = values.toSorted((a, b) => a - b);
	return sorted[Math.floor(values.length * share)];
}

/** @param {number[]} values */
export function median(values) {
	return percentile(values, 0.5);
}

/**
 * The results of `count` calls of `make`.
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 * @returns {T[]}
 */
export function repeat(count, make) {
	return Array.from({ length: count }, (_, index) => make(index));
}

/**
 * How many milliseconds `work` takes.
 * @param {() => unknown} work
 */
export function timeMs(work) {
	const start = performance.now();
	work();
	return performance.now() - start;
}

/**
 * As `timeMs`, for work that ends later.
 * @param {() => Promise<unknown>} work
 */
export async function timeAsyncMs(work) {
	const start = performance.now();
	await work();
	return performance.now() - start;
}

/** @param {number} start a reading of `performance.now()` */
export function secondsSince(start) {
	return (performance.now() - start) / 1000;
}

/** @param {number} bytes */
export function formatKb(bytes) {
	return (bytes / 1000).toFixed(1);
}

/**
 * Prints a table as Markdown, ready for the docs.
 * @param {string} title
 * @param {string[]} headings
 * @param {(string | number)[][]} rows
 */
export function printTable(title, headings, rows) {
	const rule = headings.map(() => "---");
	console.log(`\n${title}\n`);
	for (const cells of [headings, rule, ...rows]) {
		console.log(`| ${cells.join(" | ")} |`);
	}
}
