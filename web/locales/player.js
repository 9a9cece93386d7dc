import { providedWords } from "./provided.js";

export const say = providedWords("player");
