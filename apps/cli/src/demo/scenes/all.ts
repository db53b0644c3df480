import type { Scene } from "../script.ts";
import { billing } from "./billing.ts";
import { handbook, infrastructure, mobile, tiles } from "./brief.ts";
import { ingest } from "./ingest.ts";
import { search } from "./search.ts";
import { storefront } from "./storefront.ts";

export const SCENES: readonly Scene[] = [storefront, search, billing, ingest, infrastructure, mobile, tiles, handbook];
