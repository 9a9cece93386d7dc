// C++ whose globals have names that libc++ declares and libstdc++ does not, or
// the other way round.

import { edited, SAMPLES } from "./programs.js";

/** It includes only <string> and <vector>, and has a global `time`. */
const BASE = SAMPLES["friends4-global-time.cpp"].source;

const withGlobals = (globals, statements) =>
	edited(
		BASE,
		["int time;", `int time; ${globals}`],
		["int total = 0;", `int total = 0; ${statements}`],
	);

const MANY_NAMES = withGlobals(
	"bool visit[100][100]; int count, left, right, find, array[3], index, y1, round, INFINITY; struct tm { int count; };\n#define SEEN(r, c) visit[r][c]\n",
	'/* 방문 */ visit[0][0] = SEEN(1, 1); count = m ? left :right; find = board[0].find("A"); tm own{count}; ' +
		"array[0] = own.count + index + y1 + round + INFINITY;",
);

/**
 * Each is judged alike by the page and by g++. `error` is what the page says of
 * one that does not compile.
 */
export const LIBRARY_NAMES = {
	"globals that only libc++ has names for": { source: MANY_NAMES },
	"such globals in a wrong program": {
		source: edited(MANY_NAMES, ["return total;", "return total + 1;"]),
	},
	"a typo below such a global": {
		source: edited(MANY_NAMES, ["total += c;", "totl += c;"]),
		error: /undeclared identifier 'totl'.*\(line 18\)/,
	},
	"no using namespace std": {
		source: edited(BASE, ["using namespace std;", ""]),
		error: /'std::string'.*\(line 5\)/,
	},
	"a global that libstdc++ has a name for too": {
		source: withGlobals("int max;", "max = m;"),
		error: /'max' is ambiguous \(line 6\)/,
	},
	"a global that an included header takes": {
		source: `#include <algorithm>\n${withGlobals("int count;", "count = m;")}`,
		error: /'count' is ambiguous \(line 7\)/,
	},
};

/** g++ compiles this, and the page cannot. */
export const GNU_ONLY = `#include <algorithm>\n${withGlobals("", "total = __gcd(m, n) * 0;")}`;
