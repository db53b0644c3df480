import type { Image } from "@wakeline/wire";
import { isObject, type Json, listOf, objectOf, parseJson, stringOf, textOf } from "../json.ts";

export interface Content {
  readonly texts: string[];
  readonly images?: Image[];
}

const DATA_URL = /^data:(image\/[\w.+-]+);base64,/;

export function imageOf(url: unknown): Image[] {
  const text = textOf(url);
  const [head, mediaType] = DATA_URL.exec(text) ?? [];
  return head && mediaType ? [{ mediaType, data: text.slice(head.length) }] : [];
}

function imagesOf(part: Json): Image[] {
  const data = stringOf(part.data);
  if (part.type === "image" && data) return [{ mediaType: stringOf(part.mimeType) ?? "image/png", data }];
  return imageOf(part.image_url ?? part.imageUrl);
}

/** Reads a string, a list of strings or parts, or an object that has either as its `content`. */
export function contentOf(value: unknown): Content {
  const body = isObject(value) ? value.content : value;
  if (typeof body === "string") return { texts: [body] };
  const texts: string[] = [];
  const images: Image[] = [];
  for (const part of listOf(body)) {
    const text = typeof part === "string" ? part : objectOf(part).text;
    if (typeof text === "string") texts.push(text);
    else for (const image of imagesOf(objectOf(part))) images.push(image);
  }
  return images.length > 0 ? { texts, images } : { texts };
}

/** The text between `<tag>` and `</tag>`. */
export function tagged(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  const end = start < 0 ? -1 : text.lastIndexOf(`</${tag}>`);
  return end > start ? text.slice(start + tag.length + 2, end).trim() : undefined;
}

/** Looks first, since a failed parse is slow and most output is not JSON. */
export const objectIn = (text: string): Json => objectOf(text.startsWith("{") ? parseJson(text) : undefined);

/** The service's own error body is often passed on as the message. */
export const errorText = (text: string): string => stringOf(objectOf(objectIn(text).error).message) ?? text;

/** The service encrypts what agents write to each other. */
export const readable = (text: string): string => (/^gAAAA[\w-]+=*$/.test(text) ? "(encrypted)" : text);
