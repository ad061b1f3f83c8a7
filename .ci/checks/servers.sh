#!/usr/bin/env bash
# Runs the tests that start, hang and kill servers of their own, and then what uses Redis on a
# Cluster and on a ring. Needs Redis, PostgreSQL and MariaDB installed, not running.
set -euo pipefail
unset PAILOU_TEST_DATABASE_URL PAILOU_TEST_REDIS_URL

work=$(mktemp -d)
. .ci/servers.sh
trap 'stop_servers; rm -rf "$work"' EXIT

# One binary serves all three runs of the scenarios.
go test -c -o "$work/scenarios" ./app
scenarios() { (cd app && "$work/scenarios" -test.timeout 10m -test.run "$1"); }

# These tests mostly wait, so more of them run at once than there are cores.
PAILOU_TEST_SERVERS=1 go test -count=1 -parallel 4 -run '^TestOwnServers' ./storage/redisstore
PAILOU_TEST_SERVERS=1 scenarios '^TestOwnServers'

# start_member NAME OPTION... sets $port.
start_member() {
  port=$(free_port)
  server_folder "$1"
  launch "$1" redis-server --bind 127.0.0.1 --port "$port" --save '' "${@:2}"
  await "$1" redis-cli -p "$port" ping
}
cluster_is_up() { [[ $(redis-cli -u "redis://$1" cluster info) == *cluster_state:ok* ]]; }

masters=()
shards=()
for n in 0 1 2; do
  start_member "master$n" --cluster-enabled yes --cluster-port "$(free_port)"
  masters+=("127.0.0.1:$port")
  start_member "shard$n"
  shards+=("127.0.0.1:$port")
done
redis-cli --cluster create "${masters[@]}" --cluster-yes >/dev/null
for n in 0 1 2; do await "master$n" cluster_is_up "${masters[n]}"; done

for url in "redis+cluster://${masters[0]}" "redis+ring://${shards[0]}?addr=${shards[1]}&addr=${shards[2]}"; do
  echo "on ${url%%:*}"
  export PAILOU_TEST_REDIS_URL=$url
  go test -count=1 ./storage/memstore ./storage/redisstore ./storage/cache ./domain/checkin ./domain/engagement
  scenarios "${1:-Redis|Cache|Cold|Claim|Flash|CheckIn|Like|Sign(In|Out)|Rate|Signalled}"
done
