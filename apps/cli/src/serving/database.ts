import { pgliteLayer, postgresLayer } from "@wakeline/service";
import type { Settings } from "../settings/definitions.ts";

export const databaseOf = ({ dataDir, databaseUrl, listenUrl }: Settings) =>
  databaseUrl ? postgresLayer({ url: databaseUrl, listenUrl }) : pgliteLayer({ folder: dataDir });
