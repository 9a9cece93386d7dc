// The earlier counterexamples, each with what the code gave then and gives now.

/** @import { Case } from "../model/cases.js" */
/** @import { CheckContext } from "./context.js" */

import { html, nothing } from "lit-html";
import { keyOf } from "../model/cases.js";
import { answerOf } from "../wasm/reader.js";

/** @param {Case} each */
export function isSound({ rows, puzzle }) {
	try {
		return (
			answerOf(rows, puzzle) !== undefined && /^[A-Z.*]+$/.test(rows.join(""))
		);
	} catch {
		return false;
	}
}

/** @param {CheckContext} context */
export function counterexamples({ model, cases, solution, t }) {
	/** @param {string} got */
	const worded = (got) =>
		got === "threw" || got === "hung" ? t(`harness_${got}`) : got || '""';

	/** @param {Case} each */
	function item(each) {
		const { rows, puzzle, got } = each;
		const board = rows.join("/").replace(/^(.{12}).{2,}/, "$1…");
		const now = cases.latest.get(keyOf(each));
		const then = now?.isNew ? "" : `${worded(got)} → `;
		function show() {
			model.showBoard(rows, puzzle);
			model.showResult();
		}
		function forget() {
			cases.forget(each);
			document.getElementById("check-run")?.focus({ preventScroll: true });
		}
		return html`<li><button type="button" title="${t("was", { got: worded(got) })}, ${t("right_is", { answer: answerOf(rows, puzzle) })}" @click=${show}><code>${board}</code>
        ${now ? html`<span class=${now.isRight ? "agrees" : "differs"}>${then}${worded(now.got)} ${now.isRight ? "✓" : "✗"}</span>` : nothing}</button><button type="button" aria-label=${t("forget", { board })} @click=${forget}><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13"/></svg></button></li>`;
	}

	const own = cases.list
		.filter(({ puzzle }) => puzzle === solution().puzzle)
		.reverse();
	return own.length === 0
		? nothing
		: html`<span class="hint">${t("earlier")}</span><ul id="earlier">${own.map(item)}</ul>`;
}
