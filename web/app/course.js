// The course that goes with the "Your move" mode. Each puzzle has a few
// lessons. A lesson is a small board, a trap, on which a common mistake goes
// wrong. The user plays it, reads its moral, and can then watch the mistake
// being made.
//
// The game itself is the player's. This file adds the bar of lessons above it,
// and the offers that come under it when it ends.

/** @import { PuzzleModule } from "../puzzles/types.js" */
/** @import { Context } from "../ui/context.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { batch, computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { showMistake } from "../compare/sources.js";
import { say } from "../locales/page.js";
import { Lessons } from "../model/lessons.js";
import { chooseSubject, GAME, methodSubject } from "../model/subject.js";
import { openVisit } from "../model/visits.js";
import { puzzleNamed } from "../puzzles/index.js";
import { explainLoadFailure, lazy } from "../ui/lazy.js";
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
	#t;
	/** Which lessons are done, in this tab or any other. */
	#progress;
	/** The lessons of the puzzle on show. */
	#lessons = computed(() => this.#lessonsOf(this.#model.puzzle.value));

	/**
	 * @param {Context} context
	 * @param {Checker} checker has the lessons' boards
	 */
	constructor({ model, screen }, checker) {
		this.#model = model;
		this.#screen = screen;
		this.#checker = checker;
		this.#t = translator(model, say);
		this.#progress = new Lessons(model.stores);

		addEventListener("storage", ({ key }) =>
			this.#progress.record.refresh(key),
		);
		screen.element.addEventListener("solved", () => {
			const lesson = this.#currentLesson();
			if (lesson) this.#progress.finish(lesson.key);
		});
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
		const lessons = this.#lessons.value;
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
		const comparison = this.#model.comparison.value;
		const isGame = this.#model.isGame.value;
		const lesson = this.#currentLesson();
		const isGameOver = isGame && !this.#screen.hidesAnswer;
		const showsMistake = comparison && lesson;
		if (!isGameOver && !showsMistake) return nothing;

		return html`<div id="ending">
			${lesson ? this.#moral(lesson) : nothing}
			<div class="row">
				${lesson && !comparison ? this.#mistakeButton(lesson) : nothing}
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
			const isDone = this.#progress.isDone(key);
			lessons.push({ puzzle, trap, board, mistake, key, isDone });
		}
		return lessons;
	}

	/** @returns {Lesson | undefined} the lesson whose board is on show */
	#currentLesson() {
		return this.#lessons.value.find(({ board, puzzle }) =>
			this.#model.shows({ puzzle, rows: board }),
		);
	}

	/**
	 * The first lesson after the current one that is not done. After the last
	 * lesson, the search goes on from the first.
	 * @returns {Lesson | undefined}
	 */
	#nextLesson() {
		const lessons = this.#lessons.value;
		const current = this.#currentLesson();
		let candidates = lessons;
		if (current) {
			const index = lessons.indexOf(current);
			candidates = [...lessons.slice(index + 1), ...lessons.slice(0, index)];
		}
		return candidates.find(({ isDone }) => !isDone);
	}

	/**
	 * Visits a board, and starts a game on it.
	 * @param {string[]} rows
	 * @param {Puzzle} puzzle
	 */
	#play(rows, puzzle) {
		batch(() => {
			openVisit(this.#model, "lesson", { puzzle, rows });
			chooseSubject(this.#model, GAME);
		});
		this.#screen.restartGame();
		this.#screen.focus();
	}

	/** Starts the next lesson, or a random board if no lesson is left. */
	#playNext() {
		const puzzle = this.#model.puzzle.value;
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
		chooseSubject(this.#model, methodSubject(this.#model));
		this.#screen.focus();
	}
}

/**
 * The course needs the checker's wasm, which is large. It is downloaded when the
 * user first plays a game.
 * @param {Context} context
 */
export function loadCourseOnDemand(context) {
	const { model } = context;
	/** @type {Course | undefined} */
	let course;
	async function load() {
		const checker = await loadChecker();
		course ??= new Course(context, checker);
		return course;
	}
	const download = lazy(load);

	return {
		/** The course, while it should be on show. */
		shown() {
			// It stays while the user watches a lesson's rounds, code or mistake.
			const isLesson = model.visit.value?.source === "lesson";
			const isWanted = model.isGame.value || isLesson;
			if (!isWanted || model.view.value !== "watch") return undefined;
			// A game works without the course, so a failed download is not reported.
			return download().value;
		},

		/** @param {Puzzle} puzzle */
		async begin(puzzle) {
			try {
				(await load()).begin(puzzle);
			} catch (error) {
				model.notice.value = await explainLoadFailure(error);
			}
		},
	};
}

/** @typedef {ReturnType<typeof loadCourseOnDemand>} CourseLoader */
