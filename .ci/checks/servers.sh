#!/usr/bin/env bash
# Runs the tests that start, hang and kill servers of their own, and then what uses Redis on a
# Cluster and on a ring. Needs redis-server, PostgreSQL and MariaDB installed, not running.
set -euo pipefail
unset PAILOU_TEST_DATABASE_URL PAILOU_TEST_REDIS_URL

PATH=$PATH:/usr/sbin PAILOU_TEST_SERVERS=1 go test -count=1 -run '^TestOwnServers' ./storage/... ./app

folder=$(mktemp -d)
pids=()
trap 'kill "${pids[@]}"; wait; rm -rf "$folder"' EXIT

free_port() {
  node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { process.stdout.write(`${s.address().port}`); s.close() })'
}

# await PORT TEXT COMMAND… waits until the reply holds the text.
await() {
  for _ in $(seq 300); do
    [[ $(redis-cli -p "$1" "${@:3}" 2>/dev/null) == *"$2"* ]] && return
    sleep 0.1
  done
  echo "Redis on port $1 never said $2" >&2
  return 1
}

# start sets $port.
start() {
  port=$(free_port)
  redis-server --bind 127.0.0.1 --port "$port" --dir "$folder" --save '' --cluster-config-file "$port.conf" "$@" >/dev/null &
  pids+=($!)
  await "$port" PONG ping
}

masters=()
shards=()
for _ in 1 2 3; do
  start --cluster-enabled yes --cluster-port "$(free_port)"
  masters+=("127.0.0.1:$port")
  start
  shards+=("127.0.0.1:$port")
done
redis-cli --cluster create "${masters[@]}" --cluster-yes >/dev/null
for master in "${masters[@]}"; do await "${master#*:}" cluster_state:ok cluster info; done

for url in "redis+cluster://${masters[0]}" "redis+ring://${shards[0]}?addr=${shards[1]}&addr=${shards[2]}"; do
  echo "on ${url%%:*}"
  export PAILOU_TEST_REDIS_URL=$url
  go test -count=1 ./storage/memstore ./storage/redisstore ./storage/cache ./domain/checkin ./domain/engagement
  go test -count=1 -run "${PAILOU_TEST_SCENARIOS:-Redis|Cache|Claim|Flash|CheckIn|Like|Sign(In|Out)|Rate|Signalled}" ./app
done
