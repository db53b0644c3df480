import { join } from "node:path";
import { servePage } from "@wakeline/host/page/serve-page";

/** The built page lies beside the bundle. */
export const page = servePage(join(import.meta.dirname, "web"));
