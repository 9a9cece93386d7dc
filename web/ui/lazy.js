// Downloads a large part of the page when it is first needed, and explains a
// download that fails.

/** @import { Language } from "../locales/format.js" */
/** @import { Notice } from "../model/model.js" */

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { say } from "../locales/page.js";
import { isSiteUpdated } from "./fetch.js";
import { linkButton, messageOf } from "./view.js";

/**
 * Both fields are undefined until the download has ended.
 * @template T
 * @typedef {object} Download
 * @property {T} [value]
 * @property {Notice} [failure]
 */

/** @param {Language} language */
export function reloadButton(language) {
	return linkButton(say(language, "reload"), () => location.reload());
}

/**
 * Says why a download failed, and offers a reload. A common cause is a new
 * deployment, which removes the files that an open tab asks for.
 * @param {unknown} error
 * @returns {Promise<Notice>}
 */
export async function explainLoadFailure(error) {
	const messageId = (await isSiteUpdated()) ? "site_updated" : "load_failed";
	return (language) => {
		const explanation = say(language, messageId, { cause: messageOf(error) });
		return html`${explanation} ${reloadButton(language)}`;
	};
}

/**
 * Wraps a download for use in a template. The first call of the returned
 * function starts the download, and the template is drawn again when it ends.
 * @template T
 * @param {() => Promise<T>} load is called once, from within that template. Any
 *   signal that it reads before its first `await` would count as the template's
 * @returns {() => Download<T>}
 */
export function lazy(load) {
	const download = signal(/** @type {Download<T>} */ ({}));
	let hasStarted = false;

	/** @returns {Promise<Download<T>>} */
	async function tryToLoad() {
		try {
			return { value: await load() };
		} catch (error) {
			return { failure: await explainLoadFailure(error) };
		}
	}

	async function start() {
		hasStarted = true;
		download.value = await tryToLoad();
	}

	return () => {
		if (!hasStarted) void start();
		return download.value;
	};
}
