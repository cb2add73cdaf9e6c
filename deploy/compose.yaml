# One node on SQLite, with a daily backup. Put a proxy with HTTPS in front of port 3000.
services:
  bientot:
    build: ..
    restart: unless-stopped
    # After a crash, a node with another host name may wait up to a minute for the old node's lease. A fixed name avoids that.
    hostname: bientot
    env_file: [{ path: .env, required: false }]
    environment:
      BACKUP_DIR: /backups
      TRUST_PROXY: uniquelocal
    ports: ["127.0.0.1:3000:3000"]
    volumes: [data:/data, backups:/backups]

volumes:
  data:
  backups:
