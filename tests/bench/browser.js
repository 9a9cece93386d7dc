// The built page, timed in Chromium.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import {
	FAULTY_COMPILED,
	FRIENDS4_CPP,
	SACHEON_CPP,
} from "../solutions/compiled.js";
import {
	edited,
	FAULTY,
	FRIENDS4,
	FRIENDS4_PYTHON,
	SACHEON,
} from "../solutions/programs.js";
import { OFFICIAL } from "../support/official.js";
import { SITE, startServer } from "../support/server.js";
import { longCascade, randomBlocks, randomPairs, seeded } from "./boards.js";
import { median, table } from "./report.js";

const site = await startServer({ folder: SITE });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
console.log(`\nChromium ${browser.version()}, headless, 1280x720`);

async function open() {
	const page = await browser.newPage({ locale: "en-US" });
	await page.goto(site.url, { waitUntil: "networkidle" });
	await page.locator("#player").evaluate((player) => player.pause());
	return page;
}

const gzipped = (file) => gzipSync(readFileSync(join(SITE, file))).length;
const kB = (bytes) => (bytes / 1000).toFixed(1);
await (await open()).close();
const sizeOf = (paths) =>
	paths.reduce(
		(sum, path) => sum + gzipped(path === "/" ? "index.html" : path),
		0,
	);
const fonts = sizeOf(site.requests.filter((path) => path.endsWith(".woff2")));
table(
	"Sizes, in kB gzipped",
	["File", "Size"],
	[
		["The page's first load", kB(sizeOf(site.requests) - fonts)],
		["The font, which follows", kB(fonts)],
		["`tile-trace.js`", kB(gzipped("tile-trace.js"))],
	],
);

/**
 * Runs in the page. Reading a pixel back makes the browser finish the drawing
 * that it has queued.
 */
async function measure(texts) {
	const [box, player] = ["board", "player"].map((id) =>
		document.getElementById(id),
	);
	const context = player.shadowRoot.querySelector("canvas").getContext("2d");
	const request = requestAnimationFrame.bind(window);
	const afterFrame = () =>
		new Promise((done) => request(() => setTimeout(done)));
	let drawing = [];
	window.requestAnimationFrame = (callback) =>
		request((now) => {
			const start = performance.now();
			callback(now);
			context.getImageData(0, 0, 1, 1);
			drawing.push(performance.now() - start);
		});
	const timed = async (change) => {
		await afterFrame();
		const start = performance.now();
		change();
		await afterFrame();
		return performance.now() - start;
	};

	const pastes = [];
	for (const text of texts) {
		pastes.push(
			await timed(() => {
				box.value = text;
				box.dispatchEvent(new Event("input"));
			}),
		);
	}
	const jumps = [];
	for (const share of [1, 0.95, 0.02, 0.5, 0.45, 0.99])
		jumps.push(
			await timed(() =>
				Object.assign(player, { step: Math.ceil(player.steps * share) }),
			),
		);
	player.step = 0;
	await afterFrame();
	drawing = [];
	player.play();
	await new Promise((done) => setTimeout(done, 4000));
	return { pastes, jumps, drawing };
}

const random = seeded(1);
const rows = [];
for (const [name, make] of Object.entries({
	"Friends4 30x30, 2 letters": () => randomBlocks(random, 30, 30, 2),
	"Sacheon 100x100, 26 pairs": () => randomPairs(random, 100, 100, 26, 0.002),
	"Friends4 500x500, 2 letters": () => randomBlocks(random, 500, 500, 2),
	"Friends4 500x500, one square a round": (_, index) =>
		longCascade(500 - 2 * index),
})) {
	const page = await open();
	const { pastes, jumps, drawing } = await page.evaluate(
		measure,
		Array.from({ length: 7 }, make).map((board) => board.join("\n")),
	);
	const slowest = drawing.toSorted((a, b) => a - b)[
		Math.floor(drawing.length * 0.95)
	];
	rows.push([
		name,
		pastes[0].toFixed(0),
		median(pastes).toFixed(0),
		median(drawing).toFixed(1),
		slowest.toFixed(1),
		Math.max(...jumps).toFixed(0),
	]);
	await page.close();
}
table(
	"The page, in ms",
	[
		"Board",
		"First paste",
		"Median paste",
		"Median frame",
		"95th percentile frame",
		"Slowest jump",
	],
	rows,
);

const walks = [];
for (const [name, board] of Object.entries({
	"Friends4 6x6, the second example": OFFICIAL[1].board,
	"Friends4 30x30, 2 letters": randomBlocks(random, 30, 30, 2).join("/"),
	"Sacheon 100x100, 26 pairs": randomPairs(random, 100, 100, 26, 0.002).join(
		"/",
	),
})) {
	const page = await open();
	await page.fill("#board", board);
	const start = performance.now();
	await page.click("label:has([value=code])");
	await page.waitForFunction(() => document.getElementById("player").walk);
	const wait = performance.now() - start;
	// Each step back replays the walk from its start, so those are the slowest.
	const frames = await page.locator("#player").evaluate(async (player) => {
		const context = player.shadowRoot.querySelector("canvas").getContext("2d");
		const times = [];
		for (let back = 0; back < 60; back++) {
			await new Promise((done) => setTimeout(done, 20));
			// The player asks for its frame after this one, and so draws between the
			// two.
			const before = new Promise((done) =>
				requestAnimationFrame(() => done(performance.now())),
			);
			const start = performance.now();
			player.step = player.steps - back;
			const moved = performance.now() - start;
			const after = new Promise((done) =>
				requestAnimationFrame(() =>
					done(context.getImageData(0, 0, 1, 1) && performance.now()),
				),
			);
			times.push(moved + (await after) - (await before));
		}
		return times;
	});
	const html = await page
		.locator("#player")
		.evaluate(({ walk }) => JSON.stringify(walk));
	const steps = await page
		.locator("#player")
		.evaluate((player) => player.steps);
	walks.push([
		name,
		steps,
		wait.toFixed(0),
		median(frames).toFixed(1),
		kB((gzipSync(html).length * 4) / 3),
	]);
	await page.close();
}
table(
	"The method's walk",
	["Board", "Steps", "ms to open", "ms a step", "kB in a snippet"],
	walks,
);

const page = await open();
await page.click("#views [value=share]");
const gifs = [];
for (const board of [
	...OFFICIAL.map((example) => example.board),
	longCascade(30).join("/"),
]) {
	await page.fill("#board", board);
	const start = performance.now();
	const [download] = await Promise.all([
		page.waitForEvent("download"),
		page.click("#share-save"),
	]);
	gifs.push([
		(performance.now() - start) / 1000,
		statSync(await download.path()).size,
	]);
}
const worst = (some) => [
	Math.max(...some.map(([seconds]) => seconds)).toFixed(1),
	kB(Math.max(...some.map(([, bytes]) => bytes))),
];
table(
	"GIFs",
	["Board", "Seconds", "kB"],
	[
		["The six examples, at worst", ...worst(gifs.slice(0, 6))],
		["30x30, one square a round", ...worst(gifs.slice(6))],
	],
);

await page.click("#views [value=check]");
const verdicts = [];
for (const [name, source] of Object.entries({
	"JavaScript, right Friends4": FRIENDS4,
	"JavaScript, right Sacheon": SACHEON,
	"JavaScript, wrong answer": FAULTY[0].source,
	"JavaScript, endless loop": "function solution() { for (;;); }",
	"Python, right Friends4": FRIENDS4_PYTHON,
	"C++, wrong Sacheon with `bits/stdc++.h`, first run": edited(SACHEON_CPP, [
		"across || down",
		"across",
	]),
	"C++, that program put right": SACHEON_CPP,
	"C++, wrong Friends4 with three headers": FAULTY_COMPILED[0].source,
	"C++, that program put right too": FRIENDS4_CPP,
})) {
	await page.fill("#check-source", source);
	const start = performance.now();
	await page.click("#check-run");
	await page.waitForFunction(
		() => document.getElementById("check-verdict")?.textContent,
		null,
		{ timeout: 100_000 },
	);
	verdicts.push([name, ((performance.now() - start) / 1000).toFixed(1)]);
}
table("Verdicts on the page", ["Program", "Seconds"], verdicts);

await browser.close();
site.close();
