// Parts of the page that are downloaded when they are first needed, and what is
// said when that fails.

/** @import { Language } from "../locales/format.js" */
/** @import { Notice } from "../model/board.js" */

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { say } from "../locales/page.js";
import { isSiteUpdated } from "./fetch.js";
import { linkButton, messageOf } from "./view.js";

/** @param {Language} language */
export function reloadButton(language) {
	return linkButton(say(language, "reload"), () => location.reload());
}

/**
 * Says why a part did not load, and offers a reload. After a new deployment, an
 * open tab's files are gone.
 * @param {unknown} error
 * @returns {Promise<Notice>}
 */
export async function explainLoadFailure(error) {
	const id = (await isSiteUpdated()) ? "site_updated" : "load_failed";
	return (language) =>
		html`${say(language, id, { cause: messageOf(error) })} ${reloadButton(language)}`;
}

/**
 * Something large that is fetched when a template first asks for it. Until it
 * comes there is no value.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => { value?: T, failure?: Notice }}
 */
export function lazy(load) {
	const state = signal({});
	let isAsked = false;
	async function start() {
		isAsked = true;
		state.value = await load().then(
			(value) => ({ value }),
			async (error) => ({ failure: await explainLoadFailure(error) }),
		);
	}
	return () => {
		if (!isAsked) void start();
		return state.value;
	};
}
