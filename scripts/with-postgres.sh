#!/usr/bin/env bash
# Runs a command with WAKELINE_TEST_DATABASE_URL naming a throwaway PostgreSQL server on loopback.
set -euo pipefail

PATH=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1):$PATH
folder=$(mktemp -d)
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')

# PostgreSQL refuses to run as root.
owner=()
if [ "$(id -u)" = 0 ]; then
  chown postgres "$folder"
  owner=(setpriv --reuid postgres --regid postgres --clear-groups)
fi
pg() { (cd "$folder" && ${owner[@]+"${owner[@]}"} "$@" >/dev/null); }
trap 'pg pg_ctl stop -D data -m immediate; rm -rf "$folder"' EXIT

pg initdb -D data -U postgres -A trust -E UTF8 --no-locale
pg pg_ctl start -D data -l log -o "-p $port -k $folder -c listen_addresses=127.0.0.1 -c max_connections=300"
WAKELINE_TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
