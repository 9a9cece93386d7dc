// Has the parser ready before a harness is asked for. Safari lets a page copy
// only during the click, so there is no time to download it then.

/** @import { CheckContext } from "../context.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { on } from "../../model/signals.js";
import { NotRun } from "../../run/not-run.js";
import { loadParser } from "../../run/parser-download.js";
import { linkButton } from "../../ui/view.js";
import { isParserReady } from "../../wasm/parser.js";

/** @typedef {"parser_failed" | "parser_outdated"} Failure */

/**
 * By language, how its latest download failed. Each download that starts or
 * ends makes a new object, so that what shows it is drawn again.
 */
const failures = signal(
	/** @type {Record<string, Failure | undefined>} */ ({}),
);

/**
 * Never rejects. `parserFailure` tells of a failure.
 * @param {CheckContext} context
 */
export async function prepareParser({ checker, solution }) {
	const { language } = solution();
	if (isParserReady(language)) return;
	/** @param {Failure | undefined} failure */
	const setFailure = (failure) => {
		failures.value = { ...failures.peek(), [String(language)]: failure };
	};
	setFailure(undefined);
	try {
		await loadParser(checker, language);
		setFailure(undefined);
	} catch (error) {
		const isOutdated = error instanceof NotRun && error.why === "site_updated";
		setFailure(isOutdated ? "parser_outdated" : "parser_failed");
	}
}

/**
 * Downloads the parser as soon as the editor holds Java or C++.
 * @param {CheckContext} context
 */
export function preloadParser(context) {
	on(
		() => context.solution().language,
		() => void prepareParser(context),
	);
}

/**
 * Whether the parser of the editor's code is there. It can be watched, as a
 * signal can.
 * @param {CheckContext} context
 */
export function hasParser({ solution }) {
	void failures.value;
	return isParserReady(solution().language);
}

/**
 * Says why the harness's buttons are disabled, if the download has failed.
 * @param {CheckContext} context
 */
export function parserFailure(context) {
	const { t, solution } = context;
	const failure = failures.value[String(solution().language)];
	if (!failure || hasParser(context)) return nothing;
	const retry = () => void prepareParser(context);
	return html`
		<p class="error" role="alert">
			${t(failure)} ${linkButton(t("parser_retry"), retry)}
		</p>
	`;
}
