FROM node:22-bookworm-slim

WORKDIR /app
COPY . .

# The bundles are built here, so that a container starts at once and can be read-only.
ENV GRIDWRIGHT_CACHE=/app/built \
    GRIDWRIGHT_PREBUILT=1
RUN npx -y "$(node -p 'require("./package.json").packageManager')" install --prod --frozen-lockfile \
    && node tools/launch/build-all.mjs \
    && rm -rf /root/.npm /root/.cache \
    && install -d -o node -g node /data

ENV NODE_ENV=production \
    DATABASE_URL=/data/gridwright.db \
    WEB_HOST=0.0.0.0 \
    WEB_PORT=8080 \
    HEALTH_PORT=8081

USER node
VOLUME /data
EXPOSE 8080

HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]

ENTRYPOINT ["node", "bin/gridwright.mjs", "bot"]
