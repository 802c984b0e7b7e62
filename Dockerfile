FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
WORKDIR /site
COPY --from=build /tmp/lantern-lobby-*.tgz /tmp/lantern.tgz
RUN npm install --omit=dev --ignore-scripts --no-audit /tmp/lantern.tgz \
  && npm cache clean --force \
  && install -d -o node lantern-data
ENV PATH=/site/node_modules/.bin:$PATH HOST=0.0.0.0 NODE_ENV=production
USER node
EXPOSE 4173
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:4173/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["lantern"]
CMD ["start"]
