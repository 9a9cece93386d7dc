// The tarball, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import {
	existsSync,
	mkdtempSync,
	readdirSync,
	readFileSync,
	rmSync,
	writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import { publint } from "publint";
import { init, parse_boards, solve_friends4, solve_sacheon } from "tiletrace";
import { build } from "vite";
import { ROOT, startServer } from "../support/server.js";

const home = mkdtempSync(join(tmpdir(), "tiletrace-package-"));
after(() => rmSync(home, { recursive: true, force: true }));
const write = (name, text) => writeFileSync(join(home, name), text);
const node = (...args) =>
	execFileSync(process.execPath, args, { cwd: home, encoding: "utf8" });

execSync(`npm pack --ignore-scripts --silent --pack-destination "${home}"`, {
	cwd: ROOT,
});
const [tarball] = readdirSync(home);
write("package.json", '{ "type": "module" }');
execSync(`npm install --offline --silent ./${tarball}`, { cwd: home });

const PROGRAM = `import { init, solve_friends4, solve_sacheon } from "tiletrace";
const answers = init().then(() => [solve_friends4("AA/AA").answer, solve_sacheon(["NRYN", "ARYA"]).answer].join());`;

test("it holds the site, and nothing that needs Rust", () => {
	const installed = join(home, "node_modules/tiletrace");
	for (const file of ["index.html", "embed.html", "tile-trace.js"])
		assert.ok(existsSync(join(installed, "dist/site", file)));
	for (const folder of ["scripts", "dist/site/clang"])
		assert.ok(!existsSync(join(installed, folder)));
});

test("publint finds nothing", async () => {
	const { messages } = await publint({
		pack: { tarball: new Uint8Array(readFileSync(join(home, tarball))).buffer },
		level: "warning",
	});
	assert.deepEqual(messages, []);
});

test("it solves boards in Node", () => {
	write("main.js", `${PROGRAM} console.log(await answers);`);
	assert.equal(node("main.js").trim(), "4,RYAN");
});

test("it solves boards in a Vite app", async (context) => {
	write(
		"index.html",
		`<script type="module">${PROGRAM} answers.then((text) => document.body.append(text));</script><body></body>`,
	);
	await build({ root: home, configFile: false, logLevel: "error" });
	const server = await startServer({ folder: join(home, "dist") });
	context.after(() => server.close());
	const browser = await chromium.launch({
		executablePath: process.env.CHROMIUM,
	});
	context.after(() => browser.close());
	const page = await browser.newPage();
	await page.goto(server.url);
	assert.equal(await page.getByText("RYAN").innerText(), "4,RYAN");
});

test("its types describe real results exactly", async () => {
	await init();
	const literal = (value) => JSON.stringify(value);
	write(
		"main.ts",
		`import { solve_friends4, solve_sacheon, type Entry, type Friends4Result, type SacheonResult } from "tiletrace";
    export const friends4: Friends4Result = ${literal(solve_friends4("3 3 [BC, .., AA, AA] 4"))};
    export const sacheon: SacheonResult = ${literal(solve_sacheon("ABCC.EE/BA*D..D"))};
    export const entries: Entry[] = ${literal(parse_boards('[aa, aa] 4\n["AAB", "AA"]\nAB/BC'))};
    export const count: number = solve_friends4("AA/AA", { trace: false }).answer;
    // @ts-expect-error
    export const order: number = solve_sacheon("AA").answer;
    // @ts-expect-error
    solve_friends4("AA/AA", { trace: false }).rounds;`,
	);
	assert.equal(
		node(
			join(ROOT, "node_modules/typescript/bin/tsc"),
			"--strict",
			"--noEmit",
			"--module",
			"nodenext",
			"main.ts",
		),
		"",
	);
});
