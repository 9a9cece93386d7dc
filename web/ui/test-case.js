// A board and its answer as a test, ready to paste below a solution.

/** @type {Record<string, (size: string, rows: string, answer: string) => string>} */
export const FORMS = {
	Python: (size, rows, answer) =>
		`assert solution(${size}, [${rows}]) == ${answer}`,
	JavaScript: (size, rows, answer) =>
		`console.log(solution(${size}, [${rows}]) === ${answer});`,
	Java: (size, rows, answer) => {
		const call = `new Solution().solution(${size}, new String[] {${rows}})`;
		return `System.out.println(${answer.startsWith('"') ? `${answer}.equals(${call})` : `${call} == ${answer}`});`;
	},
	"C++": (size, rows, answer) =>
		`std::cout << std::boolalpha << (solution(${size}, {${rows}}) == ${answer}) << "\\n";`,
};

/**
 * @param {string} form a key of `FORMS`
 * @param {string[]} rows
 * @param {number | string} answer
 */
export const testCase = (form, rows, answer) =>
	FORMS[form](
		`${rows.length}, ${rows[0].length}`,
		rows.map((row) => `"${row}"`).join(", "),
		JSON.stringify(answer),
	);
