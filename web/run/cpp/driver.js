// Compiles and runs C++ inside the sandbox. The build bundles this folder into
// one file, since the sandbox can import nothing by path. One sandbox holds the
// compiler, and each program that it builds runs in another.

export { createCompiler } from "./compiler.js";
export { createProgram } from "./program.js";
