# DOMAIN=league.example.org in .env, then: docker compose up -d --build. See docs/hosting.md.
# Named here, or the volumes would be named after the folder, and a renamed one would start empty.
name: turfwar

services:
  turfwar:
    build: .
    # It publishes no port: it believes its proxy's headers, so only Caddy may reach it.
    environment:
      TURFWAR_URL: https://${DOMAIN:?Put DOMAIN=your.domain in .env}
      TURFWAR_CHAT_HOSTS: ${TURFWAR_CHAT_HOSTS:-}
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    # Docker's default log grows without end.
    logging: &logging
      driver: local

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:-}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp # Caddy offers browsers HTTP/3.
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped
    logging: *logging

# With IPv4 alone, Docker would pass on every IPv6 visitor under one address of its own, and they
# would all share one limit of wrong passwords.
networks:
  default:
    enable_ipv6: true

volumes:
  data:
  certificates:
