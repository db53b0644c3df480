import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { pipeline } from "node:stream/promises";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".ico": "image/x-icon",
  ".woff2": "font/woff2",
};

/** Whatever a transcript smuggles into the page can run no script and reach no other server. */
const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const SAFETY = new Map([
  ["content-security-policy", POLICY],
  ["x-content-type-options", "nosniff"],
  ["x-frame-options", "DENY"],
  ["referrer-policy", "no-referrer"],
  ["cross-origin-opener-policy", "same-origin"],
  ["cross-origin-resource-policy", "same-origin"],
]);

/** The build's own names need no escaping. No part may begin with a dot, so no path leaves the folder. */
const FILE_PATH = /^(\/[\w-][\w.-]*)+$/;

/** Serves the built page. Any path that is no file, outside /assets/, is one of the page's own and gets index.html. */
export const servePage =
  (folder: string) =>
  (request: IncomingMessage, response: ServerResponse): void => {
    send(folder, request, response.setHeaders(SAFETY)).catch(() => response.destroy());
  };

async function send(folder: string, { method, url = "/", headers }: IncomingMessage, response: ServerResponse) {
  const refuse = (status: number, text: string) =>
    response.writeHead(status, { "content-type": TYPES[".txt"], allow: "GET, HEAD" }).end(`${text}\n`);
  if (method !== "GET" && method !== "HEAD") return refuse(405, "The page takes GET and HEAD.");

  const [path = "/"] = url.split("?", 1);
  const isAsset = path.startsWith("/assets/");
  const file = (await fileAt(folder, path)) ?? (isAsset ? undefined : await fileAt(folder, "/index.html"));
  if (!file) return refuse(404, isAsset ? "There is no such file." : "The page has not been built.");

  const etag = `W/"${file.size}-${file.changedAt}"`;
  // An asset's name holds a hash of its content.
  response.setHeader("cache-control", isAsset ? "public, max-age=31536000, immutable" : "no-cache");
  response.setHeader("etag", etag);
  if (headers["if-none-match"] === etag) return response.writeHead(304).end();
  const type = TYPES[extname(file.path)] ?? "application/octet-stream";
  response.writeHead(200, { "content-type": type, "content-length": file.size });
  return method === "HEAD" ? response.end() : pipeline(createReadStream(file.path), response);
}

async function fileAt(folder: string, urlPath: string) {
  if (!FILE_PATH.test(urlPath)) return undefined;
  const path = join(folder, urlPath);
  const found = await stat(path).catch(() => undefined);
  // A package manager gives every file the same modification time, so that cannot tell two versions apart.
  return found?.isFile() ? { path, size: found.size, changedAt: found.ctimeMs } : undefined;
}
