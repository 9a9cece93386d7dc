// The share panel's downloads: one at a time, with progress and a way to cancel.

/** @import { Model } from "../model/model.js" */
/** @import { TileTrace } from "../player/element.js" */
/** @import { Pause, Subject } from "./picture.js" */
/** @import { Post } from "./snippets.js" */

import { themeOf } from "../player/still.js";
import { byId, make, messageOf } from "../ui/dom.js";
import { roundsPng, stepPng } from "./png.js";
import { standalone } from "./snippets.js";
import { say } from "./words.js";

/** @typedef {{ subject: Subject, post: Post, pause: Pause }} Job */

async function fetchScript() {
  const response = await fetch("tile-trace.js");
  if (!response.ok) throw new Error(`tile-trace.js: ${response.status}`);
  return response.text();
}

/** @type {Record<string, { name: string, make: (job: Job) => Promise<Blob> }>} */
const FILES = {
  gif: {
    name: "tiletrace.gif",
    make: async ({ subject, pause }) => (await import("./gif.js")).animatedGif(subject, pause),
  },
  rounds: { name: "tiletrace-rounds.png", make: ({ subject, pause }) => roundsPng(subject, pause) },
  png: { name: "tiletrace.png", make: ({ subject, post }) => stepPng(subject, post.step) },
  html: {
    name: "tiletrace.html",
    make: async ({ post }) => new Blob([standalone(post, await fetchScript())], { type: "text/html" }),
  },
  script: { name: "tile-trace.js", make: async () => new Blob([await fetchScript()], { type: "text/javascript" }) },
};

/** Not a timer, which a tab in the background slows to one a second. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/**
 * @param {Model} model
 * @param {() => Post | undefined} currentPost
 * @param {TileTrace} player whose colours the pictures take
 */
export function offerFiles(model, currentPost, player) {
  const status = byId("share-status");
  const progress = byId("share-progress", HTMLProgressElement);
  const shown = make("img", { hidden: true });
  status.after(shown);
  let running = new AbortController();
  let url = "";

  /** @param {string} kind */
  async function offer(kind) {
    const { result, language } = model;
    const post = currentPost();
    if (!result || !post) return;
    running.abort();
    running = new AbortController();
    const { signal } = running;
    /** @type {Pause} */
    const pause = async (share) => {
      progress.value = share;
      await nextTask();
      signal.throwIfAborted();
    };
    const job = { subject: { result, language, theme: themeOf(player) }, post, pause };
    status.textContent = "";
    progress.removeAttribute("value");
    byId("share-busy").hidden = false;
    try {
      if (kind === "copy_png") {
        // Safari allows this only within the click, so it is handed a promise.
        await navigator.clipboard.write([new ClipboardItem({ "image/png": FILES.png.make(job) })]);
        status.textContent = say(language, "png_copied");
        return;
      }
      const { name } = FILES[kind];
      const blob = await FILES[kind].make(job);
      signal.throwIfAborted();
      URL.revokeObjectURL(url);
      url = URL.createObjectURL(blob);
      make("a", { href: url, download: name }).click();
      status.textContent = say(language, "saved", { name, size: Math.ceil(blob.size / 1000) });
      shown.hidden = !blob.type.startsWith("image/");
      if (!shown.hidden) Object.assign(shown, { src: url, alt: post.title });
    } catch (error) {
      if (!signal.aborted)
        status.textContent = say(language, kind === "copy_png" ? "copy_failed" : "failed", { cause: messageOf(error) });
    } finally {
      if (running.signal === signal) byId("share-busy").hidden = true;
    }
  }

  for (const button of byId("share-files").querySelectorAll("button")) button.onclick = () => offer(button.value);
  byId("share-cancel").onclick = () => {
    running.abort();
    status.textContent = say(model.language, "cancelled");
  };
  // When the board changes, cancel any export and hide the last picture, which shows the old board.
  model.watch(["result"], () => {
    running.abort();
    shown.hidden = true;
    status.textContent = "";
  });
}
