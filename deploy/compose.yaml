# Two replicas behind nginx, at http://localhost:4000. docs/migration-cloud.md says how to use it.
name: echo

x-replica: &replica
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    ECHO_TOKEN: ${ECHO_TOKEN:?set it to a long random text}
    ECHO_INGEST_TOKEN: ${ECHO_INGEST_TOKEN:?set it to another}
    ECHO_PUBLIC_URL: ${ECHO_PUBLIC_URL:-http://localhost:4000}
    ECHO_DATABASE_URL: postgres://echo:${POSTGRES_PASSWORD:?set it to letters and digits}@postgres/echo
    ECHO_REDIS_URL: redis://redis
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  replica-1: *replica
  replica-2: *replica

  balancer:
    image: nginx:1.28
    restart: unless-stopped
    ports: ["127.0.0.1:4000:4000"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on: [replica-1, replica-2]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: echo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["history:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, echo]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  history:
