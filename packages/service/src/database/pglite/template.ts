import { PGlite } from "@electric-sql/pglite";

/**
 * An empty database, as a gzipped tar. The build puts it beside PGlite's thread, since unpacking it takes a tenth of the
 * time and a third of the memory that `initdb` does.
 */
export async function makeTemplate(): Promise<Uint8Array> {
  // The dump holds one whole segment of the log, and unpacking holds the dump in memory several times over.
  const pglite = await PGlite.create({ initDbStartParams: ["--wal-segsize=2"] });
  // No other database is ever made, and these two are most of the files that a first start must sync.
  await pglite.exec("update pg_database set datistemplate = false");
  for (const name of ["template0", "template1"]) await pglite.exec(`drop database ${name}`);
  await pglite.exec("checkpoint");
  const dump = await pglite.dumpDataDir("gzip");
  await pglite.close();
  return new Uint8Array(await dump.arrayBuffer());
}
