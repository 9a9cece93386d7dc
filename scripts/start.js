import "./build.js";

const { serve } = await import("./serve.js");
const server = await serve(Number(process.env.PORT || 5173));
console.log(`\ntiletrace is at ${server.resolvedUrls?.local[0]}`);
