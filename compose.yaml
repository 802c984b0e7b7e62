# Lantern on PostgreSQL, behind Caddy for HTTPS. See docs/containers.md.
services:
  gateway:
    build: .
    init: true
    # The owner of ./site, so that "init" and "backup" can write there.
    user: ${SITE_USER:-1000:1000}
    environment:
      # The password stays out of the URL, where a character such as / would have to be escaped.
      DATABASE_URL: postgres://lantern@database/lantern
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
      LANTERN_PUBLIC_URL: https://${SITE_DOMAIN:-localhost}
      LANTERN_TRUSTED_PROXIES: ${NETWORK_PREFIX:-172.30.83}.2
      # These are passed on from .env or the shell, where they are set.
      LANTERN_SECRET:
      LANTERN_OLD_SECRET:
      SMS_AUTH_TOKEN:
      SMTP_URL:
      LINE_CLIENT_SECRET:
      GOOGLE_CLIENT_SECRET:
      FACEBOOK_CLIENT_SECRET:
      TELEGRAM_CLIENT_SECRET:
      LANTERN_DEMO:
      LANTERN_LOG_REQUESTS:
      DATABASE_POOL_SIZE:
      DATABASE_PREPARED_STATEMENTS:
      DATABASE_TIMEOUT_SECONDS:
      METRICS_PORT:
    volumes:
      - type: bind
        source: ./site
        target: /site
        # Docker would make a missing folder as root, and the gateway could not write to it.
        bind:
          create_host_path: false
    networks: [front, back]
    depends_on:
      database:
        condition: service_healthy
    stop_grace_period: 15s
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      SITE_DOMAIN: ${SITE_DOMAIN:-localhost}
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      front:
        ipv4_address: ${NETWORK_PREFIX:-172.30.83}.2
    depends_on:
      gateway:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: lantern
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username lantern
      interval: 5s
      start_period: 60s
    restart: unless-stopped

networks:
  front:
    ipam:
      config:
        # The gateway believes the proxy's address alone. Docker gives out others from the upper half.
        - subnet: ${NETWORK_PREFIX:-172.30.83}.0/24
          ip_range: ${NETWORK_PREFIX:-172.30.83}.128/25
  back:
    internal: true

volumes:
  certificates:
  database:
