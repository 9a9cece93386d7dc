// The page's one player. It shows what the model holds, and views read its position as signals.

/** @import { Model } from "../model/model.js" */
/** @import { Recorded, TileTrace } from "../player/element.js" */

import { effect, signal, untracked } from "@preact/signals-core";
import { attributesOf, setAttributes } from "../model/extras.js";
import { asSignals, onChange } from "../model/signals.js";
import { playerOf } from "../player/element.js";
import { lazy, loadFailed } from "./view.js";

export class Screen {
  /** The program's own changes, while they are the slider's stops. @type {Recorded | undefined} */
  recorded;
  #model;
  /** Counts the player's moves. */
  #moves = signal(0);
  #comparing = lazy(() => Promise.all([import("../model/mistakes.js"), import("../player/versus/index.js")]));
  /** Where to go once the code that draws a comparison has come. @type {[step: number, point?: string] | undefined} */
  #awaited;

  /** @param {Model} model @param {TileTrace} element */
  constructor(model, element) {
    asSignals(this, "recorded");
    this.#model = model;
    this.element = element;
    const count = () => {
      this.#moves.value = this.#moves.peek() + 1;
    };
    playerOf(element).onUpdate = count;
    element.addEventListener("pointchange", count);
    effect(() => this.#show());
    // A note that is undone on another step would change unseen.
    onChange(
      () => model.notebook.travelled,
      (change) => change?.step !== undefined && change.step !== element.step && this.goTo(change.step),
    );
  }

  /** What is behind the element. Whatever reads this is run again after each move. */
  get player() {
    void this.#moves.value;
    return playerOf(this.element);
  }

  /** @param {number} step @param {string} [point] */
  goTo(step, point) {
    // The board that the step is of may have come in this same moment.
    this.#show();
    if (this.#model.versus && !this.#comparing().value) this.#awaited = [step, point];
    this.element.step = step;
    this.element.point = point;
  }

  #show() {
    const { element, recorded } = this;
    const { result, notes, language, view, post } = this.#model;
    const { value: [mistakes] = [], failure } = this.#model.versus ? this.#comparing() : {};
    const versus = mistakes && this.#model.versus;
    untracked(() => {
      if (failure) this.#model.notice = loadFailed(failure);
      if (element.result !== result) {
        setAttributes(element, attributesOf({}));
        element.result = result;
      }
      setAttributes(element, {
        lang: language,
        // The page's player is the post's preview.
        theme: view === "share" ? post.theme : "auto",
        controls: view === "watch" ? "strip" : undefined,
        ...attributesOf({ versus, notes }, mistakes?.labelOfVersus(language, versus)),
      });
      playerOf(element).showChanges(recorded);
      const awaited = versus && this.#awaited;
      if (!awaited) return;
      this.#awaited = undefined;
      [element.step, element.point] = awaited;
    });
  }
}
