# NOT RUN: no test starts these containers.
# nginx, three nodes, PostgreSQL and Redis on one machine. Set PAILOU_SECRET and STORE_PASSWORD,
# each to the output of "openssl rand -hex 32", then: docker compose -f deploy/compose.yaml up
name: pailou

x-node: &node
  build: { context: .., dockerfile: deploy/Dockerfile }
  # The nodes share nginx's loopback, so nginx.conf serves unchanged.
  network_mode: service:nginx
  environment:
    PAILOU_PUBLIC_URL: ${PAILOU_PUBLIC_URL:-http://localhost:8080}
    PAILOU_SECRET: ${PAILOU_SECRET:?}
    PAILOU_TRUSTED_PROXY: 127.0.0.1/32
    PAILOU_DATABASE_URL: postgres://pailou:${STORE_PASSWORD:?}@postgres/pailou?sslmode=disable
    PAILOU_REDIS_URL: redis://:${STORE_PASSWORD:?}@redis:6379/0
  volumes: [files:/var/lib/pailou]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }
  stop_grace_period: 90s
  restart: unless-stopped

services:
  nginx:
    image: nginx:stable
    ports: ["127.0.0.1:8080:80"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - files:/var/lib/pailou:ro
    restart: unless-stopped

  node1: { <<: *node, command: [serve, "--addr=127.0.0.1:8081"] }
  node2: { <<: *node, command: [serve, "--addr=127.0.0.1:8082"] }
  node3: { <<: *node, command: [serve, "--addr=127.0.0.1:8083"] }

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: pailou
      POSTGRES_PASSWORD: ${STORE_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=pailou]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, /etc/redis.conf, --requirepass, "${STORE_PASSWORD:?}"]
    volumes: [./redis.conf:/etc/redis.conf:ro, redis:/data]
    restart: unless-stopped

volumes:
  files:
  postgres:
  redis:
