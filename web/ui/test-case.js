// Writes a board and its answer as one line of code, which the user can paste
// below their solution as a test.

/**
 * The pieces of a test, as source text that is the same in every language.
 * @typedef {object} Literals
 * @property {string} size such as `2, 3`
 * @property {string} rows such as `"AAB", "AAC"`
 * @property {string} answer such as `4` or `"RYAN"`
 */

/** @param {Literals} literals */
function pythonTest({ size, rows, answer }) {
	return `assert solution(${size}, [${rows}]) == ${answer}`;
}

/** @param {Literals} literals */
function javaScriptTest({ size, rows, answer }) {
	return `console.log(solution(${size}, [${rows}]) === ${answer});`;
}

/** @param {Literals} literals */
function javaTest({ size, rows, answer }) {
	const call = `new Solution().solution(${size}, new String[] {${rows}})`;
	// On strings, Java's `==` compares identity.
	const isString = answer.startsWith('"');
	const test = isString ? `${answer}.equals(${call})` : `${call} == ${answer}`;
	return `System.out.println(${test});`;
}

/** @param {Literals} literals */
function cppTest({ size, rows, answer }) {
	const test = `solution(${size}, {${rows}}) == ${answer}`;
	return `std::cout << std::boolalpha << (${test}) << "\\n";`;
}

/**
 * The form of a test in each programming language, by the language's name.
 * @type {Record<string, (literals: Literals) => string>}
 */
export const TEST_WRITERS = {
	Python: pythonTest,
	JavaScript: javaScriptTest,
	Java: javaTest,
	"C++": cppTest,
};

/**
 * For example, `assert solution(2, 2, ["AA", "AA"]) == 4`.
 * @param {string} languageName a key of `TEST_WRITERS`
 * @param {string[]} rows
 * @param {number | string} answer
 * @returns {string}
 */
export function testCase(languageName, rows, answer) {
	const writeTest = TEST_WRITERS[languageName];
	return writeTest({
		size: `${rows.length}, ${rows[0].length}`,
		rows: rows.map((row) => `"${row}"`).join(", "),
		answer: JSON.stringify(answer),
	});
}
