# From Oddhat's folder, with DISCORD_TOKEN in .env: docker compose -f config/compose.yaml up -d
name: oddhat

services:
  bot:
    build:
      context: ..
      dockerfile: config/Dockerfile
    env_file: ../.env
    volumes:
      - data:/data
    init: true
    # Also after a reboot. In a crash loop, Oddhat itself keeps within Discord's daily logins.
    restart: unless-stopped
    stop_grace_period: 20s

volumes:
  data:
