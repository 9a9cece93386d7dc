import "./build.js";

const { serve } = await import("./serve.js");
await serve(Number(process.env.PORT || 5173));
