# Builds any one app: docker build -f deploy/Dockerfile --build-arg APP=orders .
ARG NODE_VERSION=24.11.1

FROM node:${NODE_VERSION}-bookworm-slim AS manifest
WORKDIR /app
COPY package.json package-lock.json .npmrc ./

# Install scripts stay off: `prepare` needs the source, and only the embedded shape loads the native SQLite driver.
FROM manifest AS build
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
ARG APP
RUN node tools/build.mjs "${APP:?set it to customer, orders, policy, payments, agent, connectors, operations or cli}"
# Operations and the `redress` command serve the console's files from the folder beside their own.
RUN mkdir -p dist/console dist/widget && if [ "$APP" = operations ] || [ "$APP" = cli ]; then npx vite build apps/console; fi
RUN if [ "$APP" = connectors ]; then npx vite build apps/widget; fi

FROM manifest AS dependencies
RUN npm ci --ignore-scripts --no-audit --no-fund --omit=dev

FROM node:${NODE_VERSION}-bookworm-slim
# As process 1, Node would ignore a SIGTERM that came before its handler was set. tini passes signals on.
RUN apt-get update \
  && apt-get install -y --no-install-recommends tini \
  && rm -rf /var/lib/apt/lists/*
# A new volume takes the owner of the folder that it covers.
RUN install -d -o node -g node /keys /keys/public /cache
COPY --from=dependencies /app/node_modules /app/node_modules
COPY LICENSE deploy/healthcheck.mjs /app/
ARG APP
COPY --from=build /app/dist/${APP} /app/dist
COPY --from=build /app/dist/console /app/console
COPY --from=build /app/dist/widget /app/widget
ENV NODE_ENV=production REDRESS_HOST=0.0.0.0 REDRESS_PORT=3000
WORKDIR /app
# The user `node`, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=5s --start-period=2m CMD ["node", "/app/healthcheck.mjs"]
ENTRYPOINT ["tini", "--", "node", "--enable-source-maps", "/app/dist/main.js"]
