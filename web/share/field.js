// A text field that serves one step, picture or board after another.

export class Field {
  /** Whether it holds text that was too long to keep. That text stays, so that it can be shortened. */
  isRefused = false;
  #element;
  #place = "";
  #text = "";
  #isTypedIn = false;
  #hasUndoSteps = false;

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} element
   * @param {(text: string) => boolean} keep says whether it took the text
   * @param {() => void} render is called after each edit, since a refused one changes nothing in the model
   */
  constructor(element, keep, render) {
    this.#element = element;
    element.oninput = () => {
      this.#isTypedIn = this.#hasUndoSteps = true;
      this.isRefused = !keep(element.value);
      render();
      this.#isTypedIn = false;
    };
  }

  /** What is being typed is left as it is, since half a mark is not yet one. @param {string} place whose text it is @param {string} text */
  fill(place, text) {
    const element = this.#element;
    const isElsewhere = place !== this.#place;
    if (isElsewhere && this.#hasUndoSteps && !this.#isTypedIn) {
      // Ctrl+Z would replay the last place's typing here. A browser forgets that once the field leaves the page.
      element.replaceWith(element);
      this.#hasUndoSteps = false;
    }
    if (isElsewhere || (!this.#isTypedIn && text !== this.#text)) {
      if (element.value !== text) element.value = text;
      this.isRefused = false;
    }
    [this.#place, this.#text] = [place, text];
  }
}
