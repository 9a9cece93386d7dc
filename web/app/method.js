// Keeps the method's walk on the present board, and offers its languages.

/** @import { Context } from "../ui/context.js" */
/** @import { Walk } from "../wasm/checker-types.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { LISTINGS } from "../model/link.js";
import { derived, on } from "../model/signals.js";
import { listedAs, recordMethod } from "../run/method.js";
import { copyButton } from "../ui/copy.js";
import {
	linkButton,
	messageOf,
	remark,
	segments,
	speaker,
} from "../ui/view.js";
import "./method.css";

/**
 * @param {Context} context
 * @returns {() => unknown} the template of its bar
 */
export function createMethod({ model, screen }) {
	const t = speaker(model, say);
	const recorded = signal(
		/** @type {{ board?: string, walk?: Walk, failure?: string }} */ ({}),
	);
	const present = () =>
		recorded.value.board === model.boardKey ? recorded.value : {};
	let control = new AbortController();

	on(
		() => model.method && model.boardKey,
		async (board) => {
			const { result } = model;
			control.abort();
			if (!board || !result || present().walk) return;
			control = new AbortController();
			const own = control.signal;
			const outcome = await recordMethod(result.puzzle, result.rows, own).then(
				(walk) => ({ walk }),
				(error) => ({ failure: messageOf(error) }),
			);
			if (!own.aborted) recorded.value = { board, ...outcome };
		},
	);
	screen.methodWalk = derived(() => {
		const [{ walk }, { method, puzzle, language }] = [present(), model];
		return walk && method && listedAs(walk, puzzle, method, language);
	});

	return () => {
		const { method, result, listing, view } = model;
		if (!method || view !== "watch") return nothing;
		const { walk, failure } = present();
		const isOff =
			typeof walk?.returned === "string" &&
			walk.returned !== String(result?.answer);
		const languages = /** @type {(typeof method)[]} */ (Object.keys(LISTINGS));
		return html`<div id="method" class="row">
      ${segments(
				t("method_language"),
				languages.map((name) => [name, name]),
				method,
				(language) => (model.listing = { ...listing, language }),
			)}
      ${copyButton(model.language, { name: t("method_copy_code"), className: "link", text: () => screen.element.walk?.code })}
      ${linkButton(t("method_own_code"), () => model.openCheck(), "own-code")}
      ${remark("error", failure && t("method_failed", { cause: failure }))}${remark("warning", isOff && t("method_not_for_board"))}</div>`;
	};
}
