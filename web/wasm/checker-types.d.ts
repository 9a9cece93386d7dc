// What passes between the page and the checker's wasm. `crates/check` says what each value means.

import type words from "../locales/en/check.json";

/** The names that have wording, which are all that Rust gives. */
type Worded<Prefix extends string, Key = keyof typeof words> = Key extends `${Prefix}${infer Name}` ? Name : never;

export type Cause = Worded<"cause_">;
export type Failure = Worded<"got_">;
export type Phase = "searching" | "shrinking" | "confirming";
export type SourceLanguage = "javascript" | "python";

export interface Run {
  outcome: Failure | Cause | "ready";
  text?: string;
  printed?: string;
}

export interface Runner {
  run(rows: string[], limitMs: number, isFresh: boolean): Promise<Run>;
  now(): number;
  progress(phase: Phase, boards: number, planned: number): void;
}

export interface Suspect {
  mistake: Worded<"mistake_">;
  round: number;
}

export interface Counterexample {
  verdict: "counterexample";
  board: string[];
  expected: number | string;
  outcome: Failure;
  got: number | string;
  printed: string;
  suspects: Suspect[];
  boards: number;
}

export type Verdict =
  | { verdict: "pass"; boards: number }
  | Counterexample
  | { verdict: "unjudged"; cause: Cause; detail: string; boards: number };
