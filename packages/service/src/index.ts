export { Database, DatabaseError, StoreError } from "./database/database.ts";
export { pgliteLayer } from "./database/pglite/pglite.ts";
export { type PostgresOptions, postgresLayer } from "./database/postgres.ts";
export { Service, type ServiceOptions, serviceLayer } from "./service.ts";
