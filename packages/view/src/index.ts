export * from "./rows/bare.ts";
export * from "./rows/row.ts";
export * from "./rows/transcript.ts";
export * from "./text/amounts.ts";
export * from "./text/causes.ts";
export * from "./text/controls.ts";
export * from "./text/waits.ts";
