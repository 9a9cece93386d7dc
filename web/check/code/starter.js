// What the judge's editor starts with, for each language.

/**
 * @typedef {(answer: { cpp: string, java: string, empty: string }) => string} Starter
 */

/** @type {Record<string, Starter>} */
const STARTERS = {
	Python: ({ empty }) =>
		`def solution(m, n, board):\n    answer = ${empty}\n    return answer\n`,
	Java: ({ java, empty }) =>
		`class Solution {\n    public ${java} solution(int m, int n, String[] board) {\n        ${java} answer = ${empty};\n        return answer;\n    }\n}\n`,
	"C++": ({ cpp, empty }) =>
		`#include <string>\n#include <vector>\n\nusing namespace std;\n\n${cpp} solution(int m, int n, vector<string> board) {\n    ${cpp} answer = ${empty};\n    return answer;\n}\n`,
	JavaScript: ({ empty }) =>
		`function solution(m, n, board) {\n    let answer = ${empty};\n    return answer;\n}\n`,
};

export const STARTER_LANGUAGES = Object.keys(STARTERS);

/**
 * @param {string} language
 * @param {number | string} emptyAnswer the puzzle's
 */
export function starterCode(language, emptyAnswer) {
	const types =
		typeof emptyAnswer === "number"
			? { cpp: "int", java: "int" }
			: { cpp: "string", java: "String" };
	return STARTERS[language]({ ...types, empty: JSON.stringify(emptyAnswer) });
}
