# The bot with PostgreSQL and daily backups. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then
# run `docker compose up -d --build`. docs/bot-operators.md has the rest.

services:
  bot:
    build: .
    init: true
    # The bot opens its database before it logs in, and slows its own logins when few are left,
    # so restarting without limit cannot use up Discord's 1,000 a day.
    restart: unless-stopped
    stop_grace_period: 20s
    env_file: .env
    environment:
      DATABASE_URL: postgres://gridwright@database/gridwright
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      BACKUP_DIR: /data/backups
      WEB_HOST: 0.0.0.0
      WEB_PORT: 8080
      HEALTH_HOST: 0.0.0.0
      HEALTH_PORT: 8081
    ports:
      - 127.0.0.1:8080:8080
      - 127.0.0.1:8081:8081
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    logging: &rotated
      driver: local

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: gridwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gridwright]
      interval: 5s
      retries: 12
    logging: *rotated

volumes:
  data:
  database:
