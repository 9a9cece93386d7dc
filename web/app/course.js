// The course that goes with the "Your move" mode. Each puzzle has a few
// lessons. A lesson is a small board, a trap, on which a common mistake goes
// wrong. The user plays it, reads its moral, and can then watch the mistake
// being made.
//
// The game itself is the player's. This file adds the bar of lessons above it,
// and the offers that come under it when it ends.

/** @import { Link } from "../model/link.js" */
/** @import { PuzzleModule } from "../puzzles/types.js" */
/** @import { Context } from "../ui/context.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { html, nothing } from "lit-html";
import { showMistake } from "../compare/sources.js";
import { say } from "../locales/page.js";
import { Lessons } from "../model/lessons.js";
import { derived } from "../model/signals.js";
import { puzzleNamed } from "../puzzles/index.js";
import { lazy } from "../ui/lazy.js";
import { linkButton, translator } from "../ui/view.js";
import { loadChecker } from "../wasm/checker.js";
import { randomBoard } from "./random-board.js";
import "./course.css";

/** @typedef {PuzzleModule["course"][number]} CourseItem */

/**
 * @typedef {object} Lesson
 * @property {Puzzle} puzzle
 * @property {CourseItem["trap"]} trap the name of the board
 * @property {string[]} board
 * @property {CourseItem["mistake"]} mistake the one that the board exposes
 * @property {string} key the name under which it is stored as done
 * @property {boolean} isDone
 */

export class Course {
	#model;
	#screen;
	#checker;
	#openLink;
	#t;
	/** Which lessons are done, in this tab or any other. */
	#progress;
	/** The lessons of the puzzle on show. */
	#lessons = derived(() => this.#lessonsOf(this.#model.puzzle));

	/**
	 * @param {Context} context
	 * @param {Checker} checker has the lessons' boards
	 * @param {(link: Link) => void} openLink
	 */
	constructor({ model, screen }, checker, openLink) {
		this.#model = model;
		this.#screen = screen;
		this.#checker = checker;
		this.#openLink = openLink;
		this.#t = translator(model, say);
		this.#progress = new Lessons(model.stores);

		addEventListener("storage", ({ key }) => {
			if (key?.endsWith(".lessons")) this.#progress.refresh();
		});
		screen.element.addEventListener("solved", () => {
			const lesson = this.#currentLesson();
			if (lesson) this.#progress.finish(lesson.key);
		});
	}

	/**
	 * Whether a lesson has been opened. The same board typed into the box does
	 * not count.
	 */
	get isOnLesson() {
		const isLink = this.#model.input.origin === "link";
		return isLink && this.#currentLesson() !== undefined;
	}

	/**
	 * Opens a puzzle's first lesson that is not done, or its very first if all
	 * are.
	 * @param {Puzzle} puzzle
	 */
	begin(puzzle) {
		const lessons = this.#lessonsOf(puzzle);
		const lesson = lessons.find(({ isDone }) => !isDone) ?? lessons[0];
		this.#play(lesson.board, puzzle);
	}

	/** The template above the player: a numbered button for each lesson. */
	bar() {
		const t = this.#t;
		const lessons = this.#lessons();
		const isFinished = lessons.every(({ isDone }) => isDone);
		return html`<div id="course" class="row" role="group" aria-label=${t("course")}>
			<span class="hint">${t(isFinished ? "course_done" : "course")}</span>
			${lessons.map((lesson, index) => this.#lessonButton(lesson, index + 1))}
		</div>`;
	}

	/**
	 * The template under the player: the lesson's moral, and what to do next. It
	 * shows once a game is over, and while a lesson's mistake is being played.
	 */
	ending() {
		const t = this.#t;
		const { versus, plays } = this.#model;
		const lesson = this.#currentLesson();
		const isGameOver = plays && !this.#screen.hidesAnswer;
		const showsMistake = versus && lesson;
		if (!isGameOver && !showsMistake) return nothing;

		return html`<div id="ending">
			${lesson ? this.#moral(lesson) : nothing}
			<div class="row">
				${lesson && !versus ? this.#mistakeButton(lesson) : nothing}
				${linkButton(t("see_code"), () => this.#showMethod())}
				<button
					type="button"
					id="next-board"
					class="primary"
					@click=${() => this.#playNext()}
				>${t("next")}</button>
			</div>
		</div>`;
	}

	/**
	 * @param {Lesson} lesson
	 * @param {number} number from 1
	 */
	#lessonButton(lesson, number) {
		const { isDone, board, puzzle } = lesson;
		return html`<button
			type="button"
			class=${isDone ? "done" : ""}
			aria-current=${lesson === this.#currentLesson()}
			aria-label=${this.#t(isDone ? "lesson_done" : "lesson", { number })}
			@click=${() => this.#play(board, puzzle)}
		>${isDone ? "✓" : number}</button>`;
	}

	/** @param {Lesson} lesson */
	#moral(lesson) {
		return html`<p role="status">${this.#t(`moral_${lesson.trap}`)}</p>`;
	}

	/** @param {Lesson} lesson */
	#mistakeButton(lesson) {
		return linkButton(this.#t("play_mistake"), () => this.#playMistake(lesson));
	}

	/**
	 * @param {Puzzle} puzzle
	 * @returns {Lesson[]}
	 */
	#lessonsOf(puzzle) {
		const traps = this.#checker.traps(puzzle);
		const lessons = [];
		for (const { trap, mistake } of puzzleNamed(puzzle).course) {
			const board = traps.find(({ name }) => name === trap)?.board;
			if (!board) continue;
			const key = `${puzzle} ${trap}`;
			const isDone = this.#progress.done.includes(key);
			lessons.push({ puzzle, trap, board, mistake, key, isDone });
		}
		return lessons;
	}

	/** @returns {Lesson | undefined} the lesson whose board is on show */
	#currentLesson() {
		return this.#lessons().find(({ board, puzzle }) =>
			this.#model.shows(board, puzzle),
		);
	}

	/**
	 * The first lesson after the current one that is not done. After the last
	 * lesson, the search goes on from the first.
	 * @returns {Lesson | undefined}
	 */
	#nextLesson() {
		const lessons = this.#lessons();
		const current = this.#currentLesson();
		let candidates = lessons;
		if (current) {
			const index = lessons.indexOf(current);
			candidates = [...lessons.slice(index + 1), ...lessons.slice(0, index)];
		}
		return candidates.find(({ isDone }) => !isDone);
	}

	/**
	 * Starts a game. The board is opened as a link, so that it does not replace
	 * the user's draft.
	 * @param {string[]} rows
	 * @param {Puzzle} puzzle
	 */
	#play(rows, puzzle) {
		this.#openLink({ rows, puzzle, step: 0, isPlayed: true });
		this.#screen.focus();
	}

	/** Starts the next lesson, or a random board if no lesson is left. */
	#playNext() {
		const { puzzle } = this.#model;
		const rows =
			this.#nextLesson()?.board ?? randomBoard(this.#checker, puzzle);
		this.#play(rows, puzzle);
	}

	/** @param {Lesson} lesson */
	#playMistake(lesson) {
		showMistake(this.#model, this.#checker, lesson);
		this.#screen.playFromStart();
		this.#screen.focus();
	}

	#showMethod() {
		// The method is not shown during a comparison, so end any.
		this.#model.compare();
		this.#model.watch("code");
		this.#screen.focus();
	}
}

/**
 * The course needs the checker's wasm, which is large. It is downloaded when
 * the user first plays a game.
 * @param {Context} context
 * @param {(link: Link) => void} openLink
 * @returns {() => Course | undefined} gives the course while it should be on
 *   show
 */
export function loadCourseOnDemand(context, openLink) {
	const { model } = context;
	const download = lazy(async () => {
		const checker = await loadChecker();
		return new Course(context, checker, openLink);
	});
	let hasPlayed = false;

	return () => {
		const { isPlayed, view } = model;
		if (isPlayed) hasPlayed = true;
		if (!hasPlayed || view !== "watch") return undefined;

		// A game works without the course, so a failed download is not reported.
		const course = download().value;
		// The course stays while the user watches a lesson's rounds or code.
		return isPlayed || course?.isOnLesson ? course : undefined;
	};
}
