// Starts Python or the C++ compiler as soon as the editor holds that language,
// so that it is ready by the time of the click. A failure here is not shown: the
// run meets it too, and reports it.

/** @import { CheckContext } from "./context.js" */

import { on } from "../model/signals.js";
import { compileAhead } from "../run/clang.js";
import { hasClang } from "../run/clang-download.js";
import { startPythonAhead } from "../run/pyodide.js";
import { runnableOf } from "./solution.js";

/**
 * Python code cannot be checked without Python, so it is downloaded unasked. C++
 * has the harness too, and its compiler is large, so that starts only if the
 * browser has kept it.
 * @param {CheckContext} context
 */
async function startRuntime({ checker, solution }) {
	const current = solution();
	if (current.language === "Python") await startPythonAhead();
	if (current.language === "C++" && (await hasClang())) {
		const { source, cpp } = await runnableOf(checker, current);
		if (cpp) await compileAhead(source, cpp);
	}
}

/** @param {CheckContext} context */
export function startRuntimesEarly(context) {
	on(
		() => context.solution().language,
		() => startRuntime(context).catch(() => {}),
	);
}
