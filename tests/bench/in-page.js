// The measurements that run inside the page. Playwright sends each
// function there as text, so it can use nothing from outside its own body.
//
// A browser queues what is drawn on a canvas. Reading one pixel back before the clock
// stops makes it finish the drawing.

/**
 * Pastes each text, and then jumps about in the last board and plays it.
 * @param {string[]} texts
 * @returns {Promise<{ pasteMs: number[], jumpMs: number[], frameMs: number[] }>}
 */
export async function timePlayer(texts) {
	// Long and short jumps in both directions, as shares of all the steps.
	const JUMP_TARGETS = [1, 0.95, 0.02, 0.5, 0.45, 0.99];
	const PLAY_MS = 4000;

	const box = document.getElementById("board");
	const player = document.getElementById("player");
	const context = player.shadowRoot.querySelector("canvas").getContext("2d");

	// Time every frame that the page asks for.
	let frameMs = [];
	const requestUntimedFrame = requestAnimationFrame.bind(window);
	window.requestAnimationFrame = (callback) =>
		requestUntimedFrame((now) => {
			const start = performance.now();
			callback(now);
			context.getImageData(0, 0, 1, 1);
			frameMs.push(performance.now() - start);
		});

	function afterNextFrame() {
		return new Promise((resolve) => {
			requestUntimedFrame(() => setTimeout(resolve));
		});
	}

	async function timeUntilDrawn(change) {
		await afterNextFrame();
		const start = performance.now();
		change();
		await afterNextFrame();
		return performance.now() - start;
	}

	const pasteMs = [];
	for (const text of texts) {
		const ms = await timeUntilDrawn(() => {
			box.value = text;
			box.dispatchEvent(new Event("input"));
		});
		pasteMs.push(ms);
	}

	const jumpMs = [];
	for (const share of JUMP_TARGETS) {
		const ms = await timeUntilDrawn(() => {
			player.step = Math.ceil(player.steps * share);
		});
		jumpMs.push(ms);
	}

	player.step = 0;
	await afterNextFrame();
	// Only the frames of playing count.
	frameMs = [];
	player.play();
	await new Promise((resolve) => setTimeout(resolve, PLAY_MS));
	return { pasteMs, jumpMs, frameMs };
}

/**
 * Steps backwards from the end. Each step back replays a walk or the rounds from
 * their start, so these are the slowest steps.
 * @param {HTMLElement} player
 * @returns {Promise<number[]>} the milliseconds to move to each step and draw it
 */
export async function timeStepsBack(player) {
	const MAX_STEPS = 60;
	const REST_MS = 20;

	const context = player.shadowRoot.querySelector("canvas").getContext("2d");

	function inNextFrame(read) {
		return new Promise((resolve) => {
			requestAnimationFrame(() => resolve(read()));
		});
	}

	const stepMs = [];
	const stepCount = Math.min(MAX_STEPS, player.steps);
	for (let stepsBack = 0; stepsBack < stepCount; stepsBack++) {
		await new Promise((resolve) => setTimeout(resolve, REST_MS));

		// A frame's callbacks run in the order in which they were asked for. Setting
		// `step` asks for the player's, so it draws between these two.
		const drawStart = inNextFrame(() => performance.now());
		const moveStart = performance.now();
		player.step = player.steps - stepsBack;
		const moveMs = performance.now() - moveStart;
		const drawEnd = inNextFrame(() => {
			context.getImageData(0, 0, 1, 1);
			return performance.now();
		});

		const drawMs = (await drawEnd) - (await drawStart);
		stepMs.push(moveMs + drawMs);
	}
	return stepMs;
}

/**
 * Loads the element's script into a post that has its players already.
 * @param {string} scriptUrl
 * @returns {Promise<number>} the milliseconds until every player is drawn
 */
export async function timeElementStart(scriptUrl) {
	const start = performance.now();
	const script = document.createElement("script");
	script.src = scriptUrl;
	await new Promise((resolve) => {
		script.onload = resolve;
		document.head.append(script);
	});

	const players = [...document.querySelectorAll("tile-trace")];
	await Promise.all(players.map((player) => player.ready));
	await new Promise((resolve) => {
		requestAnimationFrame(() => setTimeout(resolve));
	});
	for (const player of players) {
		if (player.error) throw player.error;
		const canvas = player.shadowRoot.querySelector("canvas");
		canvas.getContext("2d").getImageData(0, 0, 1, 1);
	}
	return performance.now() - start;
}
