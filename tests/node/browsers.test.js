// The main path in Firefox and WebKitGTK. Playwright cannot drive stock builds
// of those, so a page drives itself and reports back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FRIENDS4_CPP } from "../solutions/compiled.js";
import { edited, FRIENDS4, FRIENDS4_PYTHON } from "../solutions/programs.js";
import { OFFICIAL } from "../support/official.js";
import { BROWSERS } from "../support/other-browsers.js";
import { SITE, startServer } from "../support/server.js";
import { IS_FULL } from "../support/sweep.js";

async function elementInPost() {
	const seen = [];
	for (const player of document.querySelectorAll("tile-trace")) {
		await player.ready;
		const canvas = player.shadowRoot.querySelector("canvas");
		const picture = async () => {
			for (let frame = 0; frame < 3; frame++)
				await new Promise(requestAnimationFrame);
			return canvas
				.getContext("2d")
				.getImageData(0, 0, canvas.width, canvas.height).data;
		};
		const start = await picture();
		player.step = player.steps;
		const end = await picture();
		const hasFirstColour = start.some(
			(byte, at) =>
				at % 4 === 0 &&
				byte === 255 &&
				start[at + 1] === 201 &&
				start[at + 2] === 60,
		);
		seen.push([
			player.answer,
			player.round,
			hasFirstColour,
			end.some((byte, at) => byte !== start[at]),
		]);
	}
	return seen;
}

async function mainPath(programs) {
	const frame = document.querySelector("iframe");
	const find = (selector) => frame.contentDocument?.querySelector(selector);
	const until = async (what, test) => {
		for (
			const end = Date.now() + 180_000;
			Date.now() < end;
			await new Promise((resolve) => setTimeout(resolve, 50))
		) {
			const value = test();
			if (value) return value;
		}
		throw new Error(`waited in vain for ${what}`);
	};
	const text = (selector) => until(selector, () => find(selector)?.textContent);
	const type = (selector, value) => {
		find(selector).value = value;
		find(selector).dispatchEvent(
			new frame.contentWindow.InputEvent("input", {
				inputType: "insertFromPaste",
			}),
		);
	};
	const seen = {};

	await text("#answer");
	type(
		"#board",
		'print(solution(6, 6, ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"]))',
	);
	seen.answer = await text("#answer");
	const player = find("#player").shadowRoot;
	player.querySelector(".forward").click();
	seen.caption = player.querySelector(".caption").textContent;

	let saved;
	frame.contentWindow.HTMLAnchorElement.prototype.click = function () {
		saved = this.href;
	};
	find("#views [value=share]").click();
	(await until("the forms", () => find("#share [value=gif]"))).click();
	(await until("the GIF button", () => find("#share-save"))).click();
	const gif = await (await fetch(await until("the GIF", () => saved))).blob();
	seen.gif = [
		await gif.slice(0, 6).text(),
		(await createImageBitmap(gif)).width > 300,
	];

	find("#views [value=check]").click();
	await until("the checker", () => find("#check-run")?.textContent);
	seen.verdicts = [];
	for (const source of programs) {
		const editor = find(".cm-content").cmTile.root.view;
		editor.dispatch({
			changes: { from: 0, to: editor.state.doc.length, insert: source },
			userEvent: "input.paste",
		});
		find("#check-run").click();
		seen.verdicts.push(
			(await text("#check-verdict[data-verdict]")).replace(
				/ in \d+ boards.*/,
				"",
			),
		);
	}
	seen.finding = await until(
		"the comparison",
		() => player.querySelector(".finding").textContent,
	);
	return seen;
}

for (const { name, isMissing, open } of BROWSERS) {
	const options = {
		skip: isMissing && !process.env.CI && `no ${name}`,
		timeout: 400_000,
	};

	/**
	 * Opens `body` on `host`, runs `script` there, and returns what that returns.
	 */
	async function report(t, host, body, script, argument) {
		const call = `(${script})(${JSON.stringify(argument)})`;
		const send =
			'(seen) => fetch("/report?" + encodeURIComponent(JSON.stringify(seen)))';
		host.pages.set(
			"/test.html",
			`<!doctype html><meta charset="utf-8">${body}<script>${call}.catch(String).then(${send})</script>`,
		);
		const sent = new Promise((resolve) =>
			host.pages.set("/report", (request) =>
				resolve(request.url.split("?")[1]),
			),
		);
		t.after(() => host.close());
		t.after(await open(`${host.url}test.html`, host.port));
		return JSON.parse(decodeURIComponent(await sent));
	}

	test(
		`the element works in ${name}, from another origin`,
		options,
		async (t) => {
			const site = await startServer({ folder: SITE });
			t.after(() => site.close());
			const players = OFFICIAL.map(
				({ puzzle, board }) =>
					`<tile-trace puzzle="${puzzle}" board="${board}"></tile-trace>`,
			);
			const body = `<script src="${site.url}tile-trace.js"></script>${players.join("")}`;
			assert.deepEqual(
				await report(t, await startServer(), body, elementInPost),
				OFFICIAL.map(({ answer, rounds }) => [answer, rounds, true, true]),
			);
		},
	);

	test(
		`a paste, a step, a GIF and a check work in ${name}`,
		options,
		async (t) => {
			const english = `<script>localStorage["tiletrace.v1.settings"] = '{"language":"en"}'</script>`;
			const body = `${english}<iframe src="./" width="1000" height="700"></iframe>`;
			// Python and the C++ compiler each take half a minute to start in these
			// browsers.
			const programs = [
				FRIENDS4,
				// In WebKitGTK the compiler fails now and then, and may crash the
				// engine. The README says so.
				...(IS_FULL && name === "Firefox" ? [FRIENDS4_CPP] : []),
				IS_FULL
					? edited(FRIENDS4_PYTHON, ["total += len(marked)", "total += 4"])
					: edited(FRIENDS4, ["total += marked.size", "total += 4"]),
			];
			assert.deepEqual(
				await report(
					t,
					await startServer({ folder: SITE }),
					body,
					mainPath,
					programs,
				),
				{
					answer: "15",
					caption: "Round 1: 3 squares, 11 blocks.",
					gif: ["GIF89a", true],
					verdicts: [
						...programs.slice(1).map(() => "Passed. No difference"),
						"Counterexample found. The right answer is 6. Your code returned 4.",
					],
					finding:
						"Every board matches, and only the count is wrong: 4, not 6.",
				},
			);
		},
	);
}
