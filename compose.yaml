# Lantern on PostgreSQL. The config file and its pictures go in ./site, and POSTGRES_PASSWORD in .env.
services:
  gateway:
    build: .
    environment:
      DATABASE_URL: postgres://lantern:${POSTGRES_PASSWORD:?}@database/lantern
      LANTERN_CONFIG: /config/lantern.jsonc
    volumes:
      - ./site:/config:ro
    ports:
      - 127.0.0.1:4173:4173
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: lantern
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username lantern
      interval: 5s
    restart: unless-stopped

volumes:
  database:
