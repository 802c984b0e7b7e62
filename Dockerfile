FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts --no-audit
COPY . .
# Packing builds the app, and picks the files that a release ships. It leaves out the lock file.
RUN mkdir /app \
  && npm pack --pack-destination /source \
  && tar -xzf lantern-lobby-*.tgz -C /app --strip-components=1 \
  && cp package-lock.json /app
WORKDIR /app
RUN npm ci --omit=dev --ignore-scripts --no-audit \
  && chmod +x dist/server/lantern.js

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/dist/server/lantern.js /usr/local/bin/lantern \
  && install -d -o node -g node /site /site/lantern-data
# The config file, its pictures and the backups go here.
WORKDIR /site
ENV HOST=0.0.0.0 PORT=4173 NODE_ENV=production
USER node
EXPOSE 4173
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["lantern"]
CMD ["start"]
