// The <tile-trace> element: attributes and properties in, events out.

/** @import { Problem, Result } from "../wasm/types.js" */

import { languageOf } from "../locales/format.js";
import { init, solveEither } from "../wasm/solver.js";
import { rowsOf, speedOf } from "./attributes.js";
import { Player } from "./player.js";

export class TileTrace extends HTMLElement {
  static observedAttributes = ["puzzle", "board", "round", "step", "autoplay", "loop", "speed", "theme", "lang"];

  #player = new Player(this.attachShadow({ mode: "open", delegatesFocus: true }), () => this.#announce());
  #isLoaded = false;
  /** Whether `board` or `puzzle` has changed since the last solve. */
  #isStale = false;
  /** @type {Problem | undefined} */
  #error;
  /** A move asked for before there was a board to make it on. @type {(() => void) | undefined} */
  #pendingMove;
  #announced = { round: 0, step: 0 };
  /** Whether to play as soon as it is in sight. */
  #wantsToPlay = false;
  #isInSight = false;
  #sight = new IntersectionObserver(
    (entries) => {
      this.#isInSight = entries[entries.length - 1].isIntersecting;
      if (this.#isInSight) this.#playIfWanted();
      else if (this.hasAttribute("autoplay")) this.#suspend();
    },
    { threshold: 0.2 },
  );

  #loading = init().then(
    () => {
      this.#isLoaded = true;
    },
    (error) => {
      this.#error = error;
      this.#present();
    },
  );

  connectedCallback() {
    // A property that was set before the element was defined hides its accessor.
    for (const name of ["result", "round", "step"].filter((each) => Object.hasOwn(this, each))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#player.stage.connect();
    this.#sight.observe(this);
    this.#present();
  }

  disconnectedCallback() {
    this.#player.stage.disconnect();
    this.#sight.disconnect();
    this.#isInSight = false;
    this.#suspend();
  }

  /** @param {string} name @param {string | null} old @param {string | null} value */
  attributeChangedCallback(name, old, value) {
    const { playback } = this.#player;
    if (name === "board" || name === "puzzle") {
      if (old === value) return;
      // Solved a moment later, so that both can be changed together.
      this.#isStale = true;
      void this.ready;
    } else if (name === "round" || name === "step") {
      if (value !== null) this[name] = Number(value);
    } else if (name === "autoplay") {
      this.#wantsToPlay = value !== null;
      if (value === null) playback.pause();
      this.#playIfWanted();
    } else {
      playback.loop = this.hasAttribute("loop");
      if (name === "speed") playback.speed = speedOf(value);
      this.#present();
    }
  }

  /** Resolves once the board is solved or its error is shown. It never rejects. */
  get ready() {
    return this.#loading.then(() => void this.#current());
  }

  /** The solver's whole result. Setting it shows a board that is already solved. */
  get result() {
    return this.#current()?.timeline.result;
  }

  /** @param {Result | undefined} result */
  set result(result) {
    this.#error = undefined;
    this.#isStale = false;
    this.#show(result);
  }

  get error() {
    this.#current();
    return this.#error;
  }

  get answer() {
    return this.result?.answer;
  }

  get rounds() {
    return this.#current()?.timeline.rounds ?? 0;
  }

  /** How many rounds are done. */
  get round() {
    return this.#current()?.timeline.roundsDone(this.#player.playback.step) ?? 0;
  }

  set round(round) {
    this.#move(() => this.#player.playback.seek(this.#player.replay?.timeline.stepAfter(Math.trunc(round)) ?? 0));
  }

  get steps() {
    return this.#current()?.timeline.last ?? 0;
  }

  /** How many phases are done. */
  get step() {
    this.#current();
    return this.#player.playback.step;
  }

  set step(step) {
    this.#move(() => this.#player.playback.seek(step));
  }

  /** The board after the rounds that are done. */
  get rows() {
    return this.#current()?.rowsAfterRounds(this.#player.playback.step) ?? [];
  }

  get playing() {
    return this.#player.playback.playing;
  }

  play() {
    this.#move(() => this.#player.playback.play());
  }

  pause() {
    this.#wantsToPlay = false;
    this.#player.playback.pause();
  }

  /** @param {() => void} move */
  #move(move) {
    if (this.#current()) move();
    else this.#pendingMove = move;
  }

  /** The replay, after solving the board if that is due. */
  #current() {
    if (this.#isStale && this.#isLoaded) {
      this.#isStale = false;
      this.#error = undefined;
      const board = this.getAttribute("board");
      /** @type {Result | undefined} */
      let result;
      try {
        if (board !== null)
          result = solveEither(rowsOf(board), this.getAttribute("puzzle")?.toLowerCase() || undefined);
      } catch (error) {
        this.#error = /** @type {Problem} */ (error);
      }
      this.#show(result);
    }
    return this.#player.replay;
  }

  /** @param {Result | undefined} result */
  #show(result) {
    const { playback } = this.#player;
    this.#player.load(result);
    this.#present();
    const start =
      this.getAttribute("step") ?? this.#player.replay?.timeline.stepAfter(Number(this.getAttribute("round")));
    const move = this.#pendingMove ?? (() => playback.seek(Number(start)));
    this.#pendingMove = undefined;
    move();
    this.#wantsToPlay = this.hasAttribute("autoplay");
    this.#playIfWanted();
  }

  #present() {
    const language = languageOf(this.closest("[lang]")?.getAttribute("lang") || navigator.language);
    // Whoever sets `result` has its warnings. A board from the attribute has no one else to show them.
    const warnings = this.hasAttribute("board") ? this.#player.replay?.timeline.result.warnings : [];
    this.#player.present(language, this.#error, warnings ?? []);
  }

  #playIfWanted() {
    const isUnwelcome = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!this.#wantsToPlay || !this.#isInSight || !this.#player.replay || isUnwelcome) return;
    this.#wantsToPlay = false;
    this.#player.playback.play();
  }

  #suspend() {
    this.#wantsToPlay ||= this.playing;
    this.#player.playback.pause();
  }

  #announce() {
    const now = { round: this.round, step: this.step };
    const before = this.#announced;
    this.#announced = now;
    for (const name of /** @type {const} */ (["step", "round"])) {
      if (now[name] !== before[name])
        this.dispatchEvent(new CustomEvent(`${name}change`, { bubbles: true, detail: now }));
    }
  }
}

// A post may load the script once for each player.
if (!customElements.get("tile-trace")) customElements.define("tile-trace", TileTrace);
