// What the player shows is what a link or a snippet holds.

import {
	addScenes,
	button,
	choose,
	circleCell,
	clipboard,
	drag,
	drawnBoard,
	enter,
	expect,
	expectNotes,
	get,
	openPost,
	PHONE,
	picture,
	postMistake,
	savePicture,
	set,
	snippet,
	stopClock,
	test,
	unfold,
	useExtra,
} from "../support/browser.js";

const CAPTION = `{{ <b>"둘"</b>  *u1u* {% x`;

test("its step, tile, marks and caption reach the link, the element and the iframe", async ({
	app,
	post,
	context,
}) => {
	await app.fill("#board", "DBA/C*A/CDB");
	await openPost(app);
	await app.locator("#player .slider").fill("2");
	await circleCell(app, 0, 1);
	await app.getByLabel("Coordinates").uncheck();
	await useExtra(app.locator("#player"), "Show the routes of D");
	await app.getByLabel("Caption of this step").fill(CAPTION);
	const texts = [];
	for (const label of ["Link", "tistory", "Iframe"])
		texts.push(await snippet(app, label));
	expect(texts.join()).not.toMatch(/\{[{%]/);
	await expect(app).toHaveURL(texts[0]);
	await expect(app.locator("#player .slider")).toHaveValue("2");

	const other = await context.newPage();
	await other.goto(texts[0]);
	await other.reload();
	await post(texts[1] + texts[2], '<meta charset="utf-8">');
	for (const player of [
		other.locator("#player"),
		app.locator("tile-trace"),
		app.frameLocator("iframe").locator("tile-trace"),
	]) {
		await expect(player.locator(".caption")).toContainText("D is blocked");
		expect(
			(await player.locator(".caption").textContent()).split("\n")[0],
		).toBe(CAPTION);
		await expectNotes(player, "marks").toBe("2: 0,1");
		await expectNotes(player, "coordinates").toBe("none");
		expect([await get(player, "step"), await get(player, "point")]).toEqual([
			2,
			"D",
		]);
	}
});

test("Copy keeps its click while the player plays", async ({ app }) => {
	await snippet(app, "Link");
	await button(app, "Copy: Link").hover();
	await app.mouse.down();
	await set(app.locator("#player"), "step", 4);
	await app.mouse.up();
	await expect.poll(() => clipboard(app)).toMatch(/#v3-f4x5-\w+-4-/);
});

test("a picture's address is taken out of what was pasted, is checked, and belongs to its board", async ({
	app,
}) => {
	await openPost(app, "gif");
	const field = app.getByLabel("Address of the uploaded picture");
	const [markdown, fault] = [
		app.getByRole("textbox", { name: "Markdown for the picture" }),
		app.locator("#share-image-fault"),
	];
	await expect(fault).toContainText("Upload the picture");
	const [fileName] = (await markdown.inputValue()).match(/friends4-\w+\.gif/);
	for (const [pasted, address, warning] of [
		[
			"![업로드중..](blob:https://blog.example/1)",
			fileName,
			/only on your computer/,
		],
		["a.gif", "a.gif", /relative/],
		[
			"[##_Image|kage@a/b/img.gif|CDM|1.3_##]",
			fileName,
			/No picture's address/,
		],
		["![](https://img.example/1.gif", fileName, /No picture's address/],
		[
			"![](https://img.example/1.gif)![](https://img.example/2.gif)",
			"https://img.example/1.gif",
			/several/,
		],
		[
			"https://img.example/1.gif https://img.example/2.gif",
			"https://img.example/1.gif",
			/several/,
		],
		[
			"see a/b: ![](https://img.example/1.gif) or https://blog.example/",
			"https://img.example/1.gif",
			"",
		],
		[
			'<a href="https://blog.example/"><img src="https://img.example/1.gif"></a>',
			"https://img.example/1.gif",
			"",
		],
		[
			'<img alt="x" src="https://img.example/a.gif?b=1&amp;c=2">',
			"https://img.example/a.gif?b=1&c=2",
			"",
		],
		[
			'[![a](https://img.example/a%20(1).gif "title")](https://blog.example)',
			"https://img.example/a%20%281%29.gif",
			"",
		],
		[
			" ![](https://img.example/post/image.gif) ",
			"https://img.example/post/image.gif",
			"",
		],
	]) {
		await field.fill(pasted);
		await expect(markdown).toHaveValue(
			`![Animation of Friends4 4x5: round by round, to the answer 14](${address})`,
		);
		await expect(fault).toHaveText(warning);
	}
	await app.fill("#board", "AA/AA");
	await expect(field).toHaveValue("");
	await app.reload();
	await openPost(app, "gif");
	await button(app, "Undo").click();
	await expect(markdown).toHaveValue(/image\.gif\)$/);
});

test("each picture of a board has its own address", async ({ app }) => {
	await openPost(app);
	const field = app.getByLabel("Address of the uploaded picture");
	const markdown = app.getByRole("textbox", {
		name: "Markdown for the picture",
	});
	const choice = app.getByLabel("Picture that the address is of");
	await addScenes(app, 0);
	await savePicture(app, "picture");
	const first = await choice.inputValue();
	await field.fill("https://img.example/0.png");
	await addScenes(app, 1);
	await button(app, "Copy the picture").click();
	await expect(field).toHaveValue("");
	await field.fill(`![${first}](https://img.example/a.png)`);
	await expect(choice).toHaveValue(first);
	await app.reload();
	await unfold(app, "share-more");
	await choice.selectOption(first);
	await expect(markdown).toHaveValue(
		/^!\[[^→]*\]\(https:\/\/img.example\/a\.png\)$/,
	);

	await field.fill("{{ site.baseurl }}/a b.gif");
	expect(await markdown.inputValue()).toContain(
		"({{ site.baseurl }}/a%20b.gif)",
	);
});

test("a GIF's Markdown has the GIF's alt text, whatever was saved last", async ({
	app,
}) => {
	await openPost(app);
	const field = app.getByLabel("Address of the uploaded picture");
	const markdown = app.getByRole("textbox", {
		name: "Markdown for the picture",
	});
	await savePicture(app, "gif");
	await savePicture(app, "picture");
	const ofPicture = await markdown.inputValue();
	await choose(app, "gif");
	await field.fill("https://img.example/a.gif");
	await expect(markdown).toHaveValue(
		"![Animation of Friends4 4x5: round by round, to the answer 14](https://img.example/a.gif)",
	);
	await choose(app, "picture");
	await expect(markdown).toHaveValue(ofPicture);
});

test("a button stops saying Copied once it would copy something else", async ({
	app,
}) => {
	await app.clock.install();
	await snippet(app, "jekyll");
	await stopClock(app);
	const copier = app.locator("#share > .copier");
	await copier.dispatchEvent("click");
	await expect(copier).toHaveClass(/copied/);
	await app.locator("#share > select").selectOption("tistory");
	await expect(copier).not.toHaveClass(/copied/);
});

test("a snippet that plays by itself starts at the player's step, at its speed", async ({
	app,
}) => {
	await openPost(app, "player");
	await button(app, "Step forward").click();
	await app.getByLabel("Autoplay and loop").check();
	await app.locator("#player .speed").selectOption("2");
	const further = app.getByRole("textbox", {
		name: "Further boards in the same post",
	});
	await expect(further).toHaveValue(/step="1" .*autoplay="" loop="" speed="2"/);
	await app.reload();
	await unfold(app, "share-more");
	await expect(further).toHaveValue(/step="1" .*autoplay="" loop="" speed="2"/);
});

test("each form has one main button, and only a player asks for the blog", async ({
	app,
}) => {
	await enter(app, "share");
	for (const [kind, name, blogs] of [
		["picture", "Save the picture", 0],
		["gif", "Save the GIF", 0],
		["player", "Copy the HTML", 1],
	]) {
		await choose(app, kind);
		await expect(app.locator("#share .primary")).toHaveText([name]);
		await expect(app.getByLabel("Where does the post live?")).toHaveCount(
			blogs,
		);
	}
});

test("a text, a colour and a side of a comparison reach the link, and a bare player has no controls", async ({
	app,
	post,
	context,
}) => {
	await postMistake(app, "Only one round");
	const player = app.locator("#player");
	await set(player, "step", 0);
	await button(app, "Text").click();
	await app.getByLabel("Text for a cell").fill("A₁");
	await choose(app, "green");
	for (const side of [".own", ".stage:not(.own)"]) {
		const { canvas, at } = await drawnBoard(player.locator(side), 4, 5);
		await canvas.click(at(1, side === ".own" ? 1 : 2));
	}
	const marks = '0: own green 1,1 "A₁"; 0: right green 1,2 "A₁"';
	await expectNotes(player, "marks").toBe(marks);
	const other = await context.newPage();
	await other.goto(await snippet(app, "Link"));
	await expectNotes(other.locator("#player"), "marks").toBe(marks);

	await choose(app, "player");
	await app.getByLabel("Only the board and its caption").check();
	const shown = await post(
		await snippet(app, "Further boards in the same post"),
	);
	await expectNotes(shown, "marks").toBe(marks);
	await expect(shown.locator(".caption")).toBeVisible();
	await expect(shown.locator(".controls")).toBeHidden();
});

test.describe("by touch", () => {
	test.use(PHONE);

	test("marks are drawn on the board, drawn again to go, and kept with their board", async ({
		app,
	}) => {
		await app.fill("#board", "A../.*./..A");
		await openPost(app);
		const player = app.locator("#player");
		const plain = await picture(player);
		async function draw(tool, ...cells) {
			if ((await button(app, tool).getAttribute("aria-pressed")) === "false")
				await button(app, tool).tap();
			await player.scrollIntoViewIfNeeded();
			const { canvas, at } = await drawnBoard(player, 3, 3);
			await drag(
				canvas,
				cells.map((cell) => at(...cell).position),
			);
		}
		await draw("Circle, arrow", [1, 1]);
		await draw("Circle, arrow", [0, 0], [0, 1], [2, 2]);
		await draw("Route", [0, 0], [0, 2], [2, 2]);
		await draw("Illegal", [0, 0], [0, 2], [0, 1], [2, 1], [2, 2]);
		await expectNotes(player, "marks").toBe(
			"0: 1,1; 0: 0,0 2,2; 0: 0,0 0,2 2,2; 0: x 0,0 0,1 2,1 2,2",
		);
		expect([
			await get(player, "point"),
			(await picture(player)) === plain,
		]).toEqual([undefined, false]);
		await draw("Circle, arrow", [1, 1]);
		await draw("Illegal", [0, 0], [0, 1], [2, 1], [2, 2]);
		await button(player, "Step forward").tap();
		await draw("Circle, arrow", [1, 1]);
		await expectNotes(player, "marks").toContain("1: 1,1");
		await button(app, "Clear this step").tap();

		await app.fill("#board", "AA/AA");
		await app.reload();
		await expectNotes(player, "marks").toBeUndefined();
		await button(app, "Undo").tap();
		await expectNotes(player, "marks").toBe("0: 0,0 2,2; 0: 0,0 0,2 2,2");
	});
});
