// The code that the judge's editor starts with, for each language.

/**
 * How a puzzle's answer is written in code.
 * @typedef {object} AnswerForm
 * @property {string} cppType
 * @property {string} javaType
 * @property {string} initialValue
 * @property {string} comment says what to return
 */

/** @type {Record<string, (form: AnswerForm) => string>} */
const STARTERS = {
	Python: ({ initialValue, comment }) => `\
# ${comment}
def solution(m, n, board):
    answer = ${initialValue}
    return answer
`,

	Java: ({ javaType, initialValue, comment }) => `\
class Solution {
    // ${comment}
    public ${javaType} solution(int m, int n, String[] board) {
        ${javaType} answer = ${initialValue};
        return answer;
    }
}
`,

	"C++": ({ cppType, initialValue, comment }) => `\
#include <string>
#include <vector>

using namespace std;

// ${comment}
${cppType} solution(int m, int n, vector<string> board) {
    ${cppType} answer = ${initialValue};
    return answer;
}
`,

	JavaScript: ({ initialValue, comment }) => `\
// ${comment}
function solution(m, n, board) {
    let answer = ${initialValue};
    return answer;
}
`,
};

export const STARTER_LANGUAGES = Object.keys(STARTERS);

/**
 * @param {string} language one of `STARTER_LANGUAGES`
 * @param {number | string} emptyAnswer the value that the puzzle's answer starts
 *   from, which also gives its type
 */
export function starterCode(language, emptyAnswer) {
	const isCount = typeof emptyAnswer === "number";
	return STARTERS[language]({
		cppType: isCount ? "int" : "string",
		javaType: isCount ? "int" : "String",
		initialValue: JSON.stringify(emptyAnswer),
		// Starter code is too short to tell its puzzle by, but for the word IMPOSSIBLE.
		comment: isCount
			? "return: 0, 4, 14, ..."
			: 'return: "ABCD", "IMPOSSIBLE", ...',
	});
}
