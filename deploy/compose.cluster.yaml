# Two nodes on PostgreSQL and Valkey, behind nginx with HTTPS.
# Set PUBLIC_URL, SECRET_KEY and POSTGRES_PASSWORD in .env, and put fullchain.pem and privkey.pem in ./tls.
# The password goes into a URL, so it must need no escaping. Make it and the key with `openssl rand -hex 32`.
x-node: &node
  build: ..
  restart: unless-stopped
  env_file: .env
  environment:
    PUBLIC_URL: ${PUBLIC_URL:?}
    SECRET_KEY: ${SECRET_KEY:?}
    DATABASE_URL: postgres://bientot:${POSTGRES_PASSWORD:?}@postgres/bientot
    REDIS_URL: redis://valkey
    TRUST_PROXY: uniquelocal
    BACKUP_DIR: /backups
  volumes: [backups:/backups]
  depends_on:
    postgres: { condition: service_healthy }
    valkey: { condition: service_started }

services:
  node1: *node
  node2: *node

  proxy:
    image: nginx:1.28
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: [./nginx.conf:/etc/nginx/conf.d/default.conf:ro, ./tls:/etc/nginx/tls:ro]
    # nginx looks the nodes up only as it starts, and an upgrade can change their addresses.
    depends_on:
      node1: { condition: service_started, restart: true }
      node2: { condition: service_started, restart: true }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: bientot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck: { test: [CMD, pg_isready, -h, localhost, -U, bientot], interval: 5s }

  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    # Valkey only relays frames and counts rate limits, so it saves nothing to disk.
    command: [valkey-server, --save, ""]

volumes:
  postgres:
  backups:
