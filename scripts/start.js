// `npm start`: builds the site, and serves it.

import "./build.js";
import { chosenPort } from "./shell.js";

// This imports Vite, which the build has installed by now.
const { serve } = await import("./serve.js");
const server = await serve(chosenPort());
console.log(`\ntiletrace is at ${server.resolvedUrls?.local[0]}`);
