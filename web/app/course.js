// Around a game on the page: each puzzle's course of small boards, and what is
// offered when a game ends.

/** @import { Link } from "../model/link.js" */
/** @import { Context } from "../ui/context.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { html, nothing } from "lit-html";
import { showMistake } from "../compare/sources.js";
import { say } from "../locales/page.js";
import { Lessons } from "../model/lessons.js";
import { derived } from "../model/signals.js";
import { puzzleNamed } from "../puzzles/index.js";
import { linkButton, speaker } from "../ui/view.js";
import { loadChecker } from "../wasm/checker.js";
import "./course.css";

/**
 * @param {Context} context
 * @param {(link: Link) => void} openLink
 */
export async function createCourse({ model, screen }, openLink) {
	const checker = await loadChecker();
	const t = speaker(model, say);
	const record = new Lessons(model.stores);
	addEventListener(
		"storage",
		({ key }) => key?.endsWith(".lessons") && record.refresh(),
	);

	/** @param {Puzzle} puzzle */
	function lessonsOf(puzzle) {
		const traps = checker.traps(puzzle);
		return puzzleNamed(puzzle).course.flatMap(({ trap: name, mistake }) => {
			const board = traps.find((trap) => trap.name === name)?.board;
			const key = `${puzzle} ${name}`;
			return board
				? {
						name,
						mistake,
						board,
						puzzle,
						key,
						isDone: record.done.includes(key),
					}
				: [];
		});
	}
	const lessons = derived(() => lessonsOf(model.puzzle));
	const present = () =>
		lessons().find(({ board, puzzle }) => model.shows(board, puzzle));
	screen.element.addEventListener("solved", () => {
		const lesson = present();
		if (lesson) record.finish(lesson.key);
	});

	/**
	 * The board is opened as a link, so that it does not replace the user's
	 * draft.
	 * @param {string[]} rows
	 * @param {Puzzle} puzzle
	 */
	function open(rows, puzzle) {
		openLink({ rows, puzzle, step: 0, isPlayed: true });
		screen.focus();
	}

	/** The next lesson that is not done, or else a random board. */
	function next() {
		const all = lessons();
		const at = all.findIndex(({ key }) => key === present()?.key);
		const lesson = [
			...all.slice(at + 1),
			...all.slice(0, Math.max(0, at)),
		].find(({ isDone }) => !isDone);
		open(
			lesson?.board ??
				checker.random_board(model.puzzle, Math.random() * 2 ** 32),
			model.puzzle,
		);
	}

	/** @param {Parameters<typeof showMistake>[2]} lesson */
	function playMistake(lesson) {
		showMistake(model, checker, lesson);
		screen.playFromStart();
		screen.focus();
	}

	function showCode() {
		model.compare();
		model.watch("code");
		screen.focus();
	}

	return {
		/**
		 * The course stays at hand while its board's code or rounds are watched.
		 */
		isOnLesson: () => model.input.origin === "link" && !!present(),

		/**
		 * Opens that puzzle's first board that is not done.
		 * @param {Puzzle} puzzle
		 */
		begin(puzzle) {
			const all = lessonsOf(puzzle);
			open((all.find(({ isDone }) => !isDone) ?? all[0]).board, puzzle);
		},

		bar: () =>
			html`<div id="course" class="row" role="group" aria-label=${t("course")}><span class="hint">${t(lessons().every(({ isDone }) => isDone) ? "course_done" : "course")}</span>${lessons().map(
				(lesson, at) =>
					html`<button type="button" class=${lesson.isDone ? "done" : ""} aria-current=${lesson === present()} aria-label=${t(lesson.isDone ? "lesson_done" : "lesson", { number: at + 1 })} @click=${() => open(lesson.board, lesson.puzzle)}>${lesson.isDone ? "✓" : at + 1}</button>`,
			)}</div>`,

		/**
		 * Under the board, once a game is over or while its lesson's mistake is
		 * played.
		 */
		ending() {
			const lesson = present();
			if (model.versus ? !lesson : screen.hidesAnswer || !model.plays)
				return nothing;
			return html`<div id="ending">
        ${lesson ? html`<p role="status">${t(`moral_${lesson.name}`)}</p>` : nothing}
        <div class="row">${lesson && !model.versus ? linkButton(t("play_mistake"), () => playMistake(lesson)) : nothing}
          ${linkButton(t("see_code"), showCode)}
          <button type="button" id="next-board" class="primary" @click=${next}>${t("next")}</button></div>
      </div>`;
		},
	};
}
