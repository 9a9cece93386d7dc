// Seeded boards for the benchmark and the tests.

export function seeded(seed) {
	let state = seed;
	return (below) => {
		state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
		return Math.floor((state / 2 ** 32) * below);
	};
}

const letter = (index) => String.fromCharCode(65 + index);

export function randomBlocks(random, height, width, letters) {
	return Array.from({ length: height }, () =>
		Array.from({ length: width }, () => letter(random(letters))).join(""),
	);
}

/** Pairs at random places, with `wallShare` of the other cells walls. */
export function randomPairs(random, height, width, pairs, wallShare = 0) {
	const cells = Array.from({ length: height * width }, () =>
		random(1e6) < wallShare * 1e6 ? "*" : ".",
	);
	for (let placed = 0; placed < pairs * 2; ) {
		const at = random(cells.length);
		if (cells[at] < "A") cells[at] = letter(placed++ >> 1);
	}
	return Array.from({ length: height }, (_, row) =>
		cells.slice(row * width, (row + 1) * width).join(""),
	);
}

/**
 * A board that loses one square a round until nearly all of it is gone. It is
 * built backwards, in pairs of columns. Within a pair each square is pushed
 * into the middle of the one before. Between pairs, one square under the
 * neighbouring column keeps the next pair out of line until its turn.
 */
export function longCascade(side) {
	const stacks = Array.from({ length: side }, () => []);
	const push = (col, level, block) => {
		for (const stack of [stacks[col], stacks[col + 1]])
			stack.splice(level, 0, block, block);
	};
	for (let col = 0; col + 1 < side; col += 2) {
		let level = 0;
		if (col > 0) {
			push(col - 1, 0, "X");
			stacks[col + 1].push("Z");
			level = 1;
		}
		// Neighbouring pairs have different letters, so no square forms between
		// them by chance.
		while (stacks[col].length + 4 <= side)
			push(col, level, letter((col % 4) * 5 + (level++ % 10)));
	}
	const block = (level, col) => stacks[col][level] ?? (col % 2 ? "Z" : "Y");
	return Array.from({ length: side }, (_, row) =>
		stacks.map((_, col) => block(side - 1 - row, col)).join(""),
	);
}
