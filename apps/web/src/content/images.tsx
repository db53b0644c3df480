import type { Image } from "@wakeline/wire";
import { ImageOff } from "lucide-react";
import { useText } from "../language/text.ts";

/** SVG is a document, and is never drawn. */
const RASTER = new Set(["image/png", "image/jpeg", "image/gif", "image/webp", "image/avif", "image/bmp"]);

export function Images({ images }: { images: readonly Image[] | undefined }) {
  const text = useText();
  if (!images?.length) return null;
  return (
    <div className="images">
      {[...images.entries()].map(([number, { mediaType, data }]) =>
        data && RASTER.has(mediaType) ? (
          // A checkbox enlarges it, so that this works in an exported file too.
          <label key={number} title={text.rows.enlarge}>
            <input type="checkbox" aria-label={text.rows.enlarge} />
            <img src={`data:${mediaType};base64,${data}`} alt={text.rows.image(number + 1)} />
          </label>
        ) : (
          <span key={number} className="no-image">
            <ImageOff />
            {mediaType}
          </span>
        ),
      )}
    </div>
  );
}
