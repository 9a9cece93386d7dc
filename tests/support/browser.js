import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { layOut } from "../../web/puzzles/view.js";
import { SITE, startServer } from "./server.js";

export { expect };

const serving = (options) => [
	// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
	async ({}, use) => {
		const server = await startServer(options);
		await use(server);
		server.close();
	},
	{ scope: "worker" },
];

export const test = base.extend({
	/** The built site, under a sub-path as on GitHub Pages. */
	site: serving({ folder: SITE, prefix: "/some/sub_path/" }),
	/** A second origin. */
	blog: serving(),
	/**
	 * Any test fails on an uncaught error, on a message that lacks a value, or on
	 * a request to an origin that is not ours.
	 */
	page: async ({ page, site, blog }, use) => {
		const faults = [];
		const ours = [site, blog].map((server) => new URL(server.url).origin);
		page.on("pageerror", (error) => faults.push(String(error)));
		page.on("console", (message) => {
			if (message.text().startsWith("Bad wording")) faults.push(message.text());
		});
		page.on("request", (request) => {
			const { protocol, origin } = new URL(request.url());
			if (protocol.startsWith("http") && !ours.includes(origin))
				faults.push(`request to ${origin}`);
		});
		await use(page);
		expect(faults).toEqual([]);
	},
	/** The page, opened. */
	app: async ({ page, site }, use) => {
		await page.goto(site.url);
		await expect(page.locator("#answer")).toHaveText("14");
		// On a first visit the example plays by itself.
		await set(page.locator("#player"), "step", 0);
		await use(page);
	},
	/** Opens a post on the second origin that holds `body`. */
	post: async ({ page, site, blog }, use) => {
		await use(
			async (
				body,
				head = `<meta charset="utf-8"><script src="${site.url}tile-trace.js" defer></script>`,
			) => {
				blog.pages.set(
					"/post.html",
					`<!doctype html><html>${head}<body>${body}</body></html>`,
				);
				await page.goto(`${blog.url}post.html`);
				await page.evaluate(() =>
					Promise.all(
						[...document.querySelectorAll("tile-trace")].map(
							(each) => each.ready,
						),
					),
				);
				return page.locator("tile-trace");
			},
		);
	},
});

export const get = (element, name) =>
	element.evaluate((each, key) => each[key], name);
export const set = (element, name, value) =>
	element.evaluate(
		(each, [key, to]) => Reflect.set(each, key, to),
		[name, value],
	);
/**
 * A field of what the page last gave its player's `show`, by a path such as
 * "notes.marks". It is for `expect.poll(() => presented(player, path))`.
 */
export const presented = (player, path) =>
	player.evaluate(
		({ presentation }, keys) =>
			keys.reduce((value, key) => value?.[key], presentation),
		path.split("."),
	);
export const button = (scope, name) =>
	scope.getByRole("button", { name, exact: true });
export const PHONE = {
	viewport: { width: 390, height: 720 },
	hasTouch: true,
	isMobile: true,
};

/**
 * Drags a finger through points of an element. They are fixed on the screen
 * when it starts, as a real finger's are.
 */
export async function drag(element, points) {
	const page = element.page();
	const corner = await element.boundingBox();
	const screen = await page.context().newCDPSession(page);
	for (const [index, { x, y }] of points.entries()) {
		const touchPoints = [{ x: corner.x + x, y: corner.y + y }];
		await screen.send("Input.dispatchTouchEvent", {
			type: index ? "touchMove" : "touchStart",
			touchPoints,
		});
		await nextFrames(page);
	}
	// Chromium takes a finger that lifts while it moves for a fling, and swallows
	// the next tap to end that.
	await page.waitForTimeout(150);
	await screen.send("Input.dispatchTouchEvent", {
		type: "touchEnd",
		touchPoints: [],
	});
}

/** Goes through one of the three entrances. */
export const enter = (page, view) => page.click(`#views [value=${view}]`);

/** Picks a segment, or any other radio button, by its value. */
export const choose = (page, value) =>
	page.click(`label:has(input[type=radio][value="${value}"])`);

export const unfold = (page, id) =>
	page.locator(`#${id}`).evaluate((fold) => fold.toggleAttribute("open", true));

export async function showExample(page, index) {
	await enter(page, "watch");
	if (await page.isHidden("#examples")) await page.click("#unfold");
	await page.locator("#examples button").nth(index).click();
}

/**
 * Opens the box, which may be one line, and presses one of the buttons that
 * come with it.
 */
export async function useTool(page, name) {
	await page.focus("#board");
	if (["Clear", "Compare with a mistake"].includes(name))
		await page.click("#more");
	await button(page.locator("#source"), name).click();
}

/** Opens one of the ways without code. */
export async function withoutCode(page, tool) {
	await enter(page, "check");
	await page.locator("#check").waitFor({ state: "attached" });
	if (await page.isHidden("#check")) await choose(page, "work");
	if (await page.isVisible("#without-code")) await page.click("#without-code");
	await choose(page, tool);
}

/** Puts a known mistake beside the right play, and goes on to the post view. */
export async function postMistake(page, mistake) {
	await withoutCode(page, "mistake");
	await button(page.locator("#mistakes"), mistake).click();
	await openPost(page);
}

/** Presses one of the buttons that the player folds away. */
export async function useExtra(player, name) {
	if (await player.locator(".extras").isHidden())
		await player.locator(".more").click();
	await button(player, name).click();
}

/**
 * Goes to the post view, for a picture, a GIF or a player, with its options
 * unfolded and the page's own player on the stage.
 */
export async function openPost(page, form = "picture") {
	await enter(page, "share");
	await choose(page, form);
	await unfold(page, "share-more");
	await choose(page, "edit");
}

/** Puts the export itself on the stage. */
export async function showPreview(page, width = "720") {
	await choose(page, width);
	return page.locator("#share-preview");
}

/** Goes to each of these steps, and adds it as a scene. */
export async function addScenes(page, ...steps) {
	for (const step of steps) {
		await set(page.locator("#player"), "step", step);
		await page.click("#share-add-scene");
	}
}

/** Circles a cell of the page's board, by keyboard. */
export async function circleCell(page, row, col) {
	const tool = button(page, "Circle, arrow");
	await tool.click();
	await page.locator("#player .stage[tabindex]").focus();
	const moves = { ArrowDown: row, ArrowRight: col };
	for (const [key, count] of Object.entries(moves)) {
		for (let done = 0; done < count; done++) await page.keyboard.press(key);
	}
	await page.keyboard.press("Enter");
	await tool.click();
}

/**
 * What the one button copies for a blog, or the text that is folded away under
 * a label. Markdown is that of a picture, unless the GIF is chosen.
 */
export async function snippet(page, which) {
	await enter(page, "share");
	const isGif = await page.isChecked("#share [value=gif]");
	const pictureForm = isGif ? "gif" : "picture";
	await openPost(page, /Markdown/.test(which) ? pictureForm : "player");
	if (/^[A-Z]/.test(which))
		return page.getByRole("textbox", { name: which, exact: true }).inputValue();
	await page.locator("#share > select").selectOption(which);
	await page.evaluate(() => navigator.clipboard.writeText(""));
	await page.click("#share > .copier");
	await expect.poll(() => clipboard(page)).not.toBe("");
	return clipboard(page);
}

/** Saves the figure in a form: "picture" or "gif". */
export async function savePicture(page, form) {
	await choose(page, form);
	const started = page.waitForEvent("download", { timeout: 100_000 });
	await page.click("#share-save");
	return readFileSync(await (await started).path());
}

/** Pastes at the caret, as the keyboard does. */
export async function paste(page, text) {
	await page.evaluate((each) => navigator.clipboard.writeText(each), text);
	await page.locator("#board").focus();
	await page.keyboard.press("ControlOrMeta+V");
}

/** Leaves no room in localStorage. */
export const fillStorage = (page) =>
	page.evaluate(() => {
		for (let [size, count] = [2 ** 22, 0]; size >= 1; ) {
			try {
				localStorage.setItem(`filler ${count++}`, "x".repeat(size));
			} catch {
				size /= 2;
			}
		}
	});

export const clipboard = (page) =>
	page.evaluate(() => navigator.clipboard.readText());

export const nextFrames = (page, count = 2) =>
	page.evaluate(async (frames) => {
		for (let frame = 0; frame < frames; frame++)
			await new Promise(requestAnimationFrame);
	}, count);

/**
 * Stops the page's timers and animation frames, so that time passes only by
 * `page.clock.runFor`. Helpers that wait for a frame would then wait for ever.
 * Call `page.clock.install()` before the page is opened.
 */
export async function stopClock(page) {
	// The clock runs on while it is asked to stop, and it cannot go back.
	const WELL_AHEAD_MS = 600_000;
	const nowMs = await page.evaluate(() => Date.now());
	await page.clock.pauseAt(nowMs + WELL_AHEAD_MS);
}

/** Each cell's colour near its corner, and a way to point at a cell. */
export async function drawnBoard(scope, height, width, inset = 0.24) {
	const canvas = scope.locator("canvas").first();
	await nextFrames(scope.page());
	const size = await canvas.evaluate(({ width, height, clientWidth }) => ({
		width,
		height,
		unit: width / clientWidth,
	}));
	const { x, y, cell } = layOut({ height, width }, size, size.unit);
	const places = Array.from({ length: height }, (_, row) =>
		Array.from({ length: width }, (_, col) => [
			x + (col + inset) * cell,
			y + (row + inset) * cell,
		]),
	);
	const colours = await canvas.evaluate((each, rows) => {
		const { data } = each
			.getContext("2d")
			.getImageData(0, 0, each.width, each.height);
		const hex = (at) =>
			[...data.slice(at, at + 3)]
				.map((byte) => byte.toString(16).padStart(2, "0"))
				.join("");
		return rows.map((row) =>
			row.map(
				([left, top]) =>
					`#${hex((Math.round(top) * each.width + Math.round(left)) * 4)}`,
			),
		);
	}, places);
	const at = (row, col) => ({
		position: {
			x: (x + (col + 0.5) * cell) / size.unit,
			y: (y + (row + 0.5) * cell) / size.unit,
		},
	});
	return { canvas, colours, at };
}

/**
 * The rows that the pixels show, given each letter's colour at the start. `?`
 * is any other colour.
 */
export function readColours(
	colours,
	startColours,
	startRows,
	empty = "#eef0f5",
) {
	const letters = new Map(
		startColours.flatMap((row, r) =>
			row.map((colour, c) => [colour, startRows[r][c]]),
		),
	);
	return colours.map((row) =>
		row
			.map((colour) => (colour === empty ? "." : (letters.get(colour) ?? "?")))
			.join(""),
	);
}

export async function picture(scope) {
	await nextFrames(scope.page());
	return scope
		.locator(".stage canvas")
		.evaluate((canvas) => canvas.toDataURL());
}

export async function download(page, name) {
	const started = page.waitForEvent("download", { timeout: 100_000 });
	await button(page, name).click();
	return readFileSync(await (await started).path());
}

/** Answers a request as some hosts do for a file that they lack. */
export const frontPage = (route) =>
	route.fulfill({ contentType: "text/html", body: "<!doctype html>Welcome" });

/**
 * From now on the site serves another build: its page names another script, and
 * this build's files are gone.
 */
export async function deployAnew(page, site) {
	const html = readFileSync(join(SITE, "index.html"), "utf8").replace(
		/index-[\w-]+\.js/,
		"index-newer.js",
	);
	await page.route(site.url, (route) =>
		route.fulfill({ contentType: "text/html", body: html }),
	);
	await page.route(/\/(assets|clang|pyodide)\//, (route) =>
		route.fulfill({ status: 404 }),
	);
}

/**
 * Waits for the editor to hold that code. Its DOM has only the lines in sight,
 * so this asks CodeMirror.
 */
export function expectCode(page, code) {
	const read = () =>
		page
			.locator(".cm-content")
			.evaluate((content) => content.cmTile.root.view.state.doc.toString());
	return expect.poll(read).toBe(code);
}

/** Polls the `marks`, `captions` or `coordinates` that a player shows. */
export function expectNotes(player, name) {
	return expect.poll(() => presented(player, `notes.${name}`));
}
