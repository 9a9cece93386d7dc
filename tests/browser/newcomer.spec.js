// What a newcomer meets first: what the page is, and a first check.

import { FRIENDS4_JAVA } from "../solutions/compiled.js";
import { edited, FRIENDS4 } from "../solutions/programs.js";
import {
	button,
	choose,
	enter,
	expect,
	expectCode,
	PHONE,
	showExample,
	test,
	withoutCode,
} from "../support/browser.js";

const SHORT_PHONE = { ...PHONE, viewport: { width: 360, height: 553 } };

/** Right, but so slow that a search runs until it is stopped. */
const SLOW = edited(FRIENDS4, [
	"let total = 0;",
	"let total = 0; for (const end = Date.now() + 100; Date.now() < end; );",
]);

const verdict = (app) => app.locator("#check-verdict");

async function writeCode(app, source) {
	await enter(app, "check");
	await app.fill("#check-source", source);
}

async function expectPass(app, source) {
	await writeCode(app, source);
	await app.click("#check-run");
	await expect(verdict(app)).toHaveAttribute("data-verdict", "pass", {
		timeout: 100_000,
	});
}

for (const [device, use] of Object.entries({
	laptop: {},
	phone: SHORT_PHONE,
})) {
	test.describe(`on a ${device}`, () => {
		test.use(use);

		test("the header says what the page is, in both languages", async ({
			app,
		}) => {
			const tagline = app.locator("#tagline");
			await expect(tagline).toHaveText(/Kakao.*Friends4.*Sacheon/);
			await expect(tagline).toBeInViewport({ ratio: 1 });
			await app.click("#language");
			await expect(tagline).toHaveText(/카카오.*프렌즈4블록.*사천성/);
			await expect(tagline).toBeInViewport({ ratio: 1 });
			await enter(app, "check");
			await expect(tagline).toBeVisible({ visible: device === "laptop" });
		});

		test("Java is said to be checked on the judge, before any click", async ({
			app,
		}) => {
			const notice = app.getByText(/cannot run Java.*Programmers/);
			await writeCode(app, FRIENDS4_JAVA);
			await expect(notice).toBeInViewport({ ratio: 1 });
			await writeCode(app, FRIENDS4);
			await expect(notice).toBeHidden();
		});
	});
}

for (const [puzzle, example, cause] of [
	["Friends4", 0, /Erasing blocks while still scanning/],
	["Sacheon", 2, /not alphabetically/],
]) {
	test(`one click checks a wrong sample of ${puzzle}, whatever language was chosen`, async ({
		app,
	}) => {
		await showExample(app, example);
		await enter(app, "check");
		await app.getByLabel("Language", { exact: true }).selectOption("java");
		await button(app, "Try a wrong solution").click();
		await expect(app.locator("#check-reasons li > span")).toHaveText(cause, {
			timeout: 100_000,
		});
		await expect(app.locator("#check select :checked")).toHaveText([
			`${puzzle} (auto)`,
			"JavaScript (auto)",
		]);
		await expect(app.locator("#player .own-title")).toContainText("✗ My code");
		await expect(button(app, "Try a wrong solution")).toBeHidden();
		await button(app, "Undo in the code").click();
		await expectCode(app, "");
	});
}

test("a pass looks like a success until the code changes, and says that it is no proof", async ({
	app,
}) => {
	const card = app.locator("#check-finding");
	const white = "rgb(255, 255, 255)";
	await expectPass(app, FRIENDS4);
	await expect(verdict(app)).toHaveText(/^Passed\. No difference.*no proof/);
	await expect(card).not.toHaveCSS("background-color", white);
	await writeCode(app, `${FRIENDS4} `);
	await expect(card).toHaveCSS("background-color", white);
});

test("a pass is no success if the file's own call would fail it on the judge", async ({
	app,
}) => {
	const keepsTotal = `let total = 0;${edited(FRIENDS4, ["let total = 0;", ""])}`;
	await expectPass(app, `${keepsTotal}\nsolution(2, 3, ["AAA", "AAA"]);`);
	await expect(verdict(app)).toHaveText(/^No difference/);
});

test("mistakes and their traps are one list", async ({ app }) => {
	await withoutCode(app, "mistake");
	const item = app.locator("#mistakes li", { hasText: "Only one round" });
	await expect(button(item, "A second round")).toBeVisible();
	await expect(app.getByRole("radio", { name: "Traps" })).toHaveCount(0);
});

test("a mistake of one puzzle is not played on a board of the other", async ({
	app,
}) => {
	await app.fill("#board", "AAB/AAB");
	await withoutCode(app, "mistake");
	await choose(app, "sacheon");
	await app.locator("#mistakes li > button").first().click();
	await expect(app.locator("#compare-status")).toContainText("other puzzle");
	await expect(app.locator("#board")).toHaveValue("AAB/AAB");
});

test("one choice of puzzle is in view at a time, even with the menu open", async ({
	app,
}) => {
	const choices = app.locator(":is(select, fieldset):has([value=sacheon])");
	async function expectOneChoice() {
		await app.focus("#board");
		await app.click("#more");
		await app.locator("#menu").waitFor();
		await expect(choices).toHaveCount(1);
	}
	await expectOneChoice();
	await writeCode(app, FRIENDS4);
	await expectOneChoice();
	await withoutCode(app, "mistake");
	await expectOneChoice();
});

test.describe("Find a counterexample", () => {
	test.beforeEach(async ({ app }) => {
		await writeCode(app, SLOW);
		await app.clock.setFixedTime("2025-01-01T00:00:00");
	});

	const letTimePass = (app) => app.clock.setFixedTime("2025-01-01T00:00:05");

	/** A search that was stopped at once would never come to try a board. */
	function expectSearching(app) {
		return expect(app.locator("#check-phase")).toHaveText(
			/Trying boards: [1-9]/,
			{
				timeout: 100_000,
			},
		);
	}

	test("starts once on a double click, and stops on a later click", async ({
		app,
	}) => {
		await app.dblclick("#check-run");
		await expectSearching(app);
		await app.click("#check-run");
		await expect(verdict(app)).toContainText("The search was stopped");
	});

	test("starts once on a doubled Enter, and stops on a later one", async ({
		app,
	}) => {
		await app.press("#check-run", "Enter");
		await app.press("#check-run", "Enter");
		await expectSearching(app);
		await letTimePass(app);
		await app.press("#check-run", "Enter");
		await expect(verdict(app)).toContainText("The search was stopped");
	});

	test("starts once on a held Enter, however late the key repeats", async ({
		app,
	}) => {
		await app.focus("#check-run");
		await app.keyboard.down("Enter");
		await expectSearching(app);
		await letTimePass(app);
		await app.keyboard.down("Enter");
		await app.keyboard.up("Enter");
		const progress = app.locator("#check-phase");
		const progressAtRepeat = await progress.textContent();
		await expect(progress).not.toHaveText(progressAtRepeat);
		await expect(app.locator("#check-run")).toHaveText("Stop");
	});
});
