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
  return Array.from({ length: height }, () => Array.from({ length: width }, () => letter(random(letters))).join(""));
}

/** Pairs at random places, with `wallShare` of the other cells walls. */
export function randomPairs(random, height, width, pairs, wallShare = 0) {
  const cells = Array.from({ length: height * width }, () => (random(1e6) < wallShare * 1e6 ? "*" : "."));
  for (let placed = 0; placed < pairs * 2; ) {
    const at = random(cells.length);
    if (cells[at] < "A") cells[at] = letter(placed++ >> 1);
  }
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(""));
}

/**
 * A board that cascades one square a round through nearly all of its blocks. It is built backwards:
 * each new square is pushed in under the stacks so that it breaks the one before, and makes no other.
 */
export function longCascade(side) {
  const stacks = Array.from({ length: side }, () => []);
  let count = 0;
  const push = (col, level) => {
    const block = letter(count++ % 23);
    for (const stack of [stacks[col], stacks[col + 1]]) stack.splice(level, 0, block, block);
  };
  const height = side - 4;
  let level = 0;
  for (let col = 0; col + 1 < side; col += 2) {
    if (col > 0) {
      // This square reaches over from the finished pair of columns, and splits its last square.
      for (const stack of [stacks[col], stacks[col + 1]]) stack.length = 0;
      push(col, 0);
    }
    level = 0;
    while (stacks[col].length < height) push(col, level++);
  }
  return stacks;
}
