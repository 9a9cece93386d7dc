// The Fluent files, as the page words them. `crates/cli/src/words.rs` tests the
// same files with the command's library.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
	LANGUAGES,
	listCatalogs,
	readMessages,
	variablesOf,
} from "../../scripts/locales.js";
import { render } from "../../web/locales/check.js";
import { Catalog } from "../../web/locales/format.js";
import { say } from "../../web/locales/player.js";
import { render as renderProblem } from "../../web/locales/problems.js";
import { variants } from "../support/variants.js";

/** Korean has these as well, to choose a particle. */
const KOREAN_HELPERS = ["tile_topic", "tile_object", "tile_with"];

/** English has these variables as well, only to choose a plural. */
const ENGLISH_PLURALS = { focus_lines: "count" };

function variablesById(language, name) {
	const messages = readMessages(language, name);
	const ids = [...messages.keys()].filter((id) => !KOREAN_HELPERS.includes(id));
	return Object.fromEntries(ids.map((id) => [id, variablesOf(id, messages)]));
}

for (const name of listCatalogs()) {
	test(`both languages of ${name}.ftl have the same messages, with the same variables`, () => {
		const wanted = variablesById("en", name);
		for (const [id, plural] of Object.entries(ENGLISH_PLURALS)) {
			if (id in wanted)
				wanted[id] = wanted[id].filter((each) => each !== plural);
		}
		assert.deepEqual(variablesById("ko", name), wanted);
	});

	test(`every message of ${name}.ftl is worded whole in both languages`, async () => {
		const catalog = new Catalog(await import(`../../dist/locales/${name}.js`));
		for (const [id, names] of Object.entries(variablesById("en", name))) {
			for (const value of [0, 1, 2, 1234, "R"]) {
				const values = Object.fromEntries(names.map((each) => [each, value]));
				for (const language of LANGUAGES) {
					assert.match(
						catalog.format(language, id, values),
						/^[^{}]+$/,
						`${language} ${id}`,
					);
				}
			}
		}
	});
}

test("every variant that Rust can name has a message", () => {
	for (const [type, name, prefix] of [
		["ErrorCode", "problems", ""],
		["Reason", "problems", ""],
		["Puzzle", "page", ""],
		["Puzzle", "player", ""],
		["Mistake", "page", "mistake_name_"],
		["Phase", "check", ""],
		["UnjudgedReason", "check", "cause_"],
		["Outcome", "check", "got_"],
		["Mistake", "check", "mistake_"],
		["Unread", "check", "unread_"],
		["Job", "check", "job_"],
		["Job", "check", "code_"],
	]) {
		const messages = readMessages("en", name);
		const unworded = variants(type).filter(
			(variant) => !messages.has(prefix + variant),
		);
		assert.deepEqual(unworded, [], `${type} in ${name}.ftl`);
	}
});

test("a Korean particle follows the sound of its letter", () => {
	assert.equal(
		say("ko", "take", { round: 1, tile: "R" }),
		"1라운드: R을 지웁니다.",
	);
	assert.equal(
		say("ko", "take", { round: 1, tile: "A" }),
		"1라운드: A를 지웁니다.",
	);
	assert.equal(
		say("ko", "tile_and", { tile: "M", other: "장애물" }),
		"M과 장애물",
	);
});

test("Korean has one word for a wall, and one spelling of paste", () => {
	for (const name of listCatalogs()) {
		const file = new URL(`../../web/locales/ko/${name}.ftl`, import.meta.url);
		assert.doesNotMatch(readFileSync(file, "utf8"), /벽|붙여넣/, name);
	}
});

test("Korean names the line of a board that is too short", () => {
	const raggedRow = (row) =>
		renderProblem("ko", {
			key: "ragged_row",
			values: Object.entries({ row, found: 5, wanted: 6 }),
		});
	assert.equal(
		raggedRow(0),
		"보드의 첫째 줄이 5칸입니다. 다른 줄은 6칸입니다.",
	);
	assert.equal(
		raggedRow(12),
		"보드의 12행(0부터 셈)이 5칸입니다. 다른 줄은 6칸입니다.",
	);
});

test("a number from Rust chooses its plural, and has no separator", () => {
	const pass = (boards) =>
		render("en", { key: "pass", values: [["boards", boards]] });
	assert.match(pass(1), /^No difference in 1 board\./);
	assert.match(pass(1500), /^No difference in 1500 boards\./);
});

test("a user's text is never read as Fluent", () => {
	assert.equal(
		say("en", "walk_returned", { value: "{ $line } { start }" }),
		"It returns { $line } { start }.",
	);
});
