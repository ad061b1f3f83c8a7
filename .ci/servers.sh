# shellcheck shell=bash
# Starts servers of the run's own, on loopback. They skip flushing to disk, which no scenario observes.

server_pids=()
as_server=()
# The databases refuse to run as root.
[ "$(id -u)" != 0 ] || as_server=(setpriv --reuid=nobody --regid=nogroup --clear-groups)

free_port() { node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close() })'; }

server_folder() {
  chmod 755 "$work"
  mkdir -m 777 "$work/$1"
}

# launch NAME COMMAND...
launch() {
  (cd "$work/$1" && exec "${as_server[@]}" "${@:2}") >"$work/$1.log" 2>&1 &
  server_pids+=($!)
}

# await NAME COMMAND...
await() {
  for _ in $(seq 300); do
    "${@:2}" >/dev/null 2>&1 && return
    sleep 0.2
  done
  cat "$work/$1.log"
  return 1
}

stop_servers() {
  [ ${#server_pids[@]} = 0 ] || { kill "${server_pids[@]}"; wait "${server_pids[@]}"; } || true
}

start_redis() {
  [ -z "${redis_url:-}" ] || return 0
  local port
  port=$(free_port)
  server_folder redis
  launch redis redis-server --bind 127.0.0.1 --port "$port" --save ''
  await redis redis-cli -p "$port" ping
  redis_url=redis://127.0.0.1:$port/0
}

start_postgres() {
  local port
  port=$(free_port)
  server_folder postgres
  (cd "$work/postgres" && "${as_server[@]}" initdb -D data -U pailou -A trust -E UTF8 --locale C.UTF-8 --no-sync >/dev/null)
  launch postgres postgres -D data -h 127.0.0.1 -p "$port" -k '' -F -N 300 -c full_page_writes=off -c max_locks_per_transaction=256
  await postgres pg_isready -h 127.0.0.1 -p "$port"
  postgres_url="postgres://pailou@127.0.0.1:$port/postgres?sslmode=disable"
}

start_mariadb() {
  local port options=(--no-defaults --datadir="$work/mariadb/data")
  port=$(free_port)
  server_folder mariadb
  (cd "$work/mariadb" && "${as_server[@]}" mariadb-install-db "${options[@]}" --auth-root-authentication-method=normal >/dev/null)
  launch mariadb mariadbd "${options[@]}" --bind-address=127.0.0.1 --port="$port" --socket="$work/mariadb/socket" \
    --max-connections=300 --innodb-flush-log-at-trx-commit=0 --innodb-file-per-table=0 --debug-no-sync
  await mariadb mariadb-admin --no-defaults -h 127.0.0.1 -P "$port" -u root ping
  mariadb_url=mysql://root@127.0.0.1:$port/test
}
