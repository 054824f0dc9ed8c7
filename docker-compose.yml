# A public server. Put YOTAKU_URL and POSTGRES_PASSWORD in .env, as docs/hosting.md shows.
x-yotaku: &yotaku
  build: .
  environment:
    YOTAKU_URL: ${YOTAKU_URL:?set it in .env, such as https://games.example.org}
    DATABASE_URL: postgres://yotaku:${POSTGRES_PASSWORD:?set it in .env, to letters and digits}@postgres/yotaku
    REDIS_URL: redis://redis:6379
    # The workers publish no port, so whatever reaches them from a private address is the proxy.
    YOTAKU_PROXIES: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7
    YOTAKU_ACTIONS_PER_SECOND: ${YOTAKU_ACTIONS_PER_SECOND:-}
    YOTAKU_ROOMS_PER_HOUR: ${YOTAKU_ROOMS_PER_HOUR:-}
    YOTAKU_BOT_RUNS_PER_HOUR: ${YOTAKU_BOT_RUNS_PER_HOUR:-}
    YOTAKU_SOCKETS_PER_SEAT: ${YOTAKU_SOCKETS_PER_SEAT:-}
    YOTAKU_WATCHERS_PER_ROOM: ${YOTAKU_WATCHERS_PER_ROOM:-}
    YOTAKU_PICTURES: ${YOTAKU_PICTURES:-}
    YOTAKU_PICTURES_PER_HOUR: ${YOTAKU_PICTURES_PER_HOUR:-}
    YOTAKU_PUBLISHED_LOGS: ${YOTAKU_PUBLISHED_LOGS:-}
    YOTAKU_PUSH_SERVICE: ${YOTAKU_PUSH_SERVICE:-}
    YOTAKU_WRONG_GUESSES: ${YOTAKU_WRONG_GUESSES:-}
    YOTAKU_PUBLIC_LIST: ${YOTAKU_PUBLIC_LIST:-}
  volumes:
    - data:/data
  read_only: true
  tmpfs: /tmp
  cap_drop: [ALL]
  logging: &logging
    driver: json-file
    options: {max-size: 10m, max-file: "5"}

x-worker: &worker
  <<: *yotaku
  command: [python, manage.py, serve, --no-migrate, --port, "8000"]
  restart: unless-stopped
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
    interval: 10s
    timeout: 8s
    start_period: 30s

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "${YOTAKU_PORT:-443}:${YOTAKU_PORT:-443}"]
    # Caddy takes the address as `migrate` has spelled it. As typed, a trailing slash would serve one page only.
    command:
      - sh
      - -c
      - YOTAKU_URL=$$(cat /site/address) exec caddy run --config /etc/caddy/Caddyfile --adapter caddyfile
    environment:
      YOTAKU_URL: ${YOTAKU_URL} # So that a change of address makes the proxy start again.
      YOTAKU_WORKERS: worker1:8000 worker2:8000
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
      - site:/site:ro
    depends_on:
      worker1: {condition: service_healthy}
      worker2: {condition: service_healthy}
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]
      interval: 10s
    logging: *logging

  worker1: *worker
  worker2: *worker

  migrate:
    <<: *yotaku
    command:
      - sh
      - -c
      - python manage.py address --published ${YOTAKU_PORT:-443} > /site/address && python manage.py prepare
    volumes:
      - data:/data
      - site:/site
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: yotaku
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image opens only once it has finished making the database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, yotaku]
      interval: 5s
      start_period: 30s
    logging: *logging

  redis:
    image: redis:7
    restart: unless-stopped
    # It only passes notifications along, so it has nothing to save.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    logging: *logging

volumes:
  certificates:
  data:
  database:
  site:
