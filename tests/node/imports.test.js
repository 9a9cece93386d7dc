// The folders of `web/` import one way. `docs/development.md` says what each is
// for.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cruise } from "dependency-cruiser";
import { ROOT } from "../support/server.js";

const BELOW_VIEWS = ["ui", "model", "player", "puzzles", "wasm", "locales"];
/** Every folder of `web/`, and the others that it may import. */
const ALLOWED = {
	app: ["check", "compare", "share", "run", ...BELOW_VIEWS],
	check: ["compare", "run", ...BELOW_VIEWS],
	compare: BELOW_VIEWS,
	share: BELOW_VIEWS,
	embed: ["run", ...BELOW_VIEWS],
	run: BELOW_VIEWS,
	ui: BELOW_VIEWS,
	model: ["player", "puzzles", "wasm", "locales"],
	player: ["puzzles", "wasm", "locales"],
	puzzles: ["wasm", "locales"],
	wasm: ["locales"],
	locales: [],
};

const RULES = [
	...Object.entries(ALLOWED).map(([folder, others]) => ({
		name: `${folder} imports only the folders below it`,
		from: { path: `^web/${folder}/` },
		to: { path: "^web/", pathNot: `^web/(${[folder, ...others].join("|")})/` },
	})),
	{ name: "no files import each other", from: {}, to: { circular: true } },
	{
		name: "only web/wasm touches the wasm",
		from: { pathNot: "^web/wasm/" },
		to: { path: "dist/bindings/" },
	},
	{
		name: "a puzzle's module is reached only through the list of puzzles",
		from: { pathNot: "^web/puzzles/(index\\.js|[^/]+/)" },
		to: { path: "^web/puzzles/[^/]+/" },
	},
];

async function violationsOf(rules) {
	const { output } = await cruise(["web"], {
		baseDir: ROOT,
		validate: true,
		ruleSet: { forbidden: rules },
		doNotFollow: { path: "node_modules|dist" },
	});
	return output.summary.violations.map(
		({ rule, from, to }) => `${rule.name}: ${from} imports ${to}`,
	);
}

test("every folder of web/ has its rule", () => {
	const entries = readdirSync(join(ROOT, "web"), { withFileTypes: true });
	const folders = entries
		.filter((entry) => entry.isDirectory())
		.map(({ name }) => name);
	assert.deepEqual(folders.sort(), Object.keys(ALLOWED).sort());
});

test("web/ keeps to its import rules", async () => {
	assert.deepEqual(await violationsOf(RULES), []);
});

test("an import that breaks a rule is found", async () => {
	const tooStrict = {
		name: "strict",
		from: { path: "^web/index" },
		to: { path: "^web/wasm/" },
	};
	assert.deepEqual(await violationsOf([tooStrict]), [
		"strict: web/index.js imports web/wasm/api.js",
	]);
});
