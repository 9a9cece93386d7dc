export const median = (values) =>
	values.toSorted((a, b) => a - b)[values.length >> 1];

export function time(work) {
	const start = performance.now();
	work();
	return performance.now() - start;
}

/** As Markdown, ready for the docs. */
export function table(title, head, rows) {
	const line = (cells) => `| ${cells.join(" | ")} |`;
	console.log(
		`\n${title}\n\n${[head, head.map(() => "---"), ...rows].map(line).join("\n")}`,
	);
}
