# The five services, Connectors and the console on one machine, for trying and developing: `docker compose up --build --wait`.
# The servers have no TLS and no real passwords, so ports are published on loopback only.
name: redress

x-kafka: &kafka
  KAFKA_BROKERS: kafka:19092

x-environment: &environment
  <<: *kafka
  REDRESS_DATABASE_URL: postgres://redress:redress@postgres:5432/redress
  REDRESS_EVENTS_URL: esdb://eventstore:2113?tls=false
  REDRESS_JWKS_URL: http://proxy:8080/.well-known/jwks.json
  REDRESS_API_URL: http://proxy:8080
  REDRESS_ALLOWED_ORIGINS: ${REDRESS_ALLOWED_ORIGINS:-}
  REDRESS_OIDC_ISSUER: ${REDRESS_OIDC_ISSUER:-}
  REDRESS_OIDC_CLIENT_ID: ${REDRESS_OIDC_CLIENT_ID:-}
  REDRESS_OIDC_ROLES: ${REDRESS_OIDC_ROLES:-}
  REDRESS_OIDC_ROLES_CLAIM: ${REDRESS_OIDC_ROLES_CLAIM:-}
  REDRESS_OIDC_NAME_CLAIM: ${REDRESS_OIDC_NAME_CLAIM:-}
  REDRESS_PUBLIC_URL: ${REDRESS_PUBLIC_URL:-http://127.0.0.1:${REDRESS_PORT:-3000}}
  REDRESS_LOG_LEVEL: ${REDRESS_LOG_LEVEL:-info}
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}

x-confined: &confined
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-service: &service
  <<: *confined
  environment: *environment
  restart: unless-stopped
  stop_grace_period: 60s
  depends_on:
    postgres: { condition: service_healthy }
    eventstore: { condition: service_healthy }
    topics: { condition: service_completed_successfully }
    proxy: { condition: service_healthy } # it serves the keys that tokens are checked with

x-job: &job
  <<: *confined
  build: { context: ., dockerfile: deploy/Dockerfile, args: { APP: cli } }
  healthcheck: { disable: true }

services:
  customer:
    <<: *service
    build: { context: ., dockerfile: deploy/Dockerfile, args: { APP: customer } }

  orders:
    <<: *service
    build: { context: ., dockerfile: deploy/Dockerfile, args: { APP: orders } }

  policy:
    <<: *service
    build: { context: ., dockerfile: deploy/Dockerfile, args: { APP: policy } }

  payments:
    <<: *service
    build: { context: ., dockerfile: deploy/Dockerfile, args: { APP: payments } }
    environment:
      <<: *environment
      REDRESS_GATEWAY: ${REDRESS_GATEWAY:-}
      REDRESS_SETTLEMENT_TIME: ${REDRESS_SETTLEMENT_TIME:-}
      STRIPE_API_KEY: ${STRIPE_API_KEY:-}
      STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:-}
      STRIPE_API_URL: ${STRIPE_API_URL:-}
      SHOPIFY_SHOP: ${SHOPIFY_SHOP:-}
      SHOPIFY_CLIENT_ID: ${SHOPIFY_CLIENT_ID:-}
      SHOPIFY_CLIENT_SECRET: ${SHOPIFY_CLIENT_SECRET:-}
      SHOPIFY_ACCESS_TOKEN: ${SHOPIFY_ACCESS_TOKEN:-}

  agent:
    <<: *service
    build: { context: ., dockerfile: deploy/Dockerfile, args: { APP: agent } }
    environment:
      <<: *environment
      REDRESS_MODEL: ${REDRESS_MODEL:-}
      REDRESS_MODEL_API: ${REDRESS_MODEL_API:-}
      REDRESS_MODEL_TIMEOUT_MS: ${REDRESS_MODEL_TIMEOUT_MS:-}
      REDRESS_MODEL_OPTIONS: ${REDRESS_MODEL_OPTIONS:-}
      REDRESS_REPLIES: ${REDRESS_REPLIES:-}
      REDRESS_MCP_ORIGINS: ${REDRESS_MCP_ORIGINS:-}
      REDRESS_MCP_WAIT_SECONDS: ${REDRESS_MCP_WAIT_SECONDS:-}
      REDRESS_DIRECTION_KEY: ${REDRESS_DIRECTION_KEY:-}
      REDRESS_KYNO_URL: ${REDRESS_KYNO_URL:-}
      REDRESS_KYNO_TOKEN: ${REDRESS_KYNO_TOKEN:-}
      OPENAI_API_KEY: ${OPENAI_API_KEY:-}
      OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}

  connectors:
    <<: *service
    build: { context: ., dockerfile: deploy/Dockerfile, args: { APP: connectors } }
    environment:
      <<: *environment
      REDRESS_SMTP_URL: ${REDRESS_SMTP_URL:-}
      REDRESS_IMAP_URL: ${REDRESS_IMAP_URL:-}
      REDRESS_MAIL_FROM: ${REDRESS_MAIL_FROM:-}
      REDRESS_STAFF_EMAIL: ${REDRESS_STAFF_EMAIL:-}
      SHOPIFY_SHOP: ${SHOPIFY_SHOP:-}
      SHOPIFY_CLIENT_ID: ${SHOPIFY_CLIENT_ID:-}
      SHOPIFY_CLIENT_SECRET: ${SHOPIFY_CLIENT_SECRET:-}
      SHOPIFY_ACCESS_TOKEN: ${SHOPIFY_ACCESS_TOKEN:-}
      SHOPIFY_ASSUME_TRANSIT_DAYS: ${SHOPIFY_ASSUME_TRANSIT_DAYS:-}
      REDRESS_WEBHOOKS_ALLOW_PRIVATE: ${REDRESS_WEBHOOKS_ALLOW_PRIVATE:-}

  # It reads all five logs and their keys, and uses no Kafka.
  console:
    <<: *service
    build: { context: ., dockerfile: deploy/Dockerfile, args: { APP: operations } }
    environment:
      <<: *environment
      REDRESS_DIRECTION_KEY: ${REDRESS_DIRECTION_KEY:-}
      REDRESS_OIDC_CLIENT_SECRET: ${REDRESS_OIDC_CLIENT_SECRET:-}
      REDRESS_OIDC_SCOPES: ${REDRESS_OIDC_SCOPES:-}
      REDRESS_CACHE_DIR: /cache
    volumes: ['console-cache:/cache']

  # The only container with the private key. It has no network.
  keys:
    <<: *job
    command: [keys, --out, /keys]
    network_mode: none
    volumes:
      - private-key:/keys
      - public-keys:/keys/public

  topics:
    <<: *job
    command: [topics, --replication-factor, '1']
    environment: *kafka
    depends_on:
      kafka: { condition: service_healthy }

  proxy:
    <<: *confined
    image: nginxinc/nginx-unprivileged:1.28.0-alpine
    restart: unless-stopped
    ports: ['127.0.0.1:${REDRESS_PORT:-3000}:8080']
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - public-keys:/keys/public:ro
    depends_on:
      keys: { condition: service_completed_successfully }
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:8080/.well-known/jwks.json']
      interval: 5s

  kafka:
    image: apache/kafka:4.1.1
    restart: unless-stopped
    ports: ['127.0.0.1:9092:9092']
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: STACK
      KAFKA_LISTENERS: STACK://:19092,HOST://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: STACK://kafka:19092,HOST://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: STACK:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
    volumes: ['kafka:/var/lib/kafka/data']
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-cluster.sh, cluster-id, --bootstrap-server, 'kafka:19092']
      interval: 15s
      timeout: 15s
      start_period: 2m

  eventstore:
    image: eventstore/eventstore:24.10.14
    platform: linux/amd64 # the only one that it is published for
    restart: unless-stopped
    ports: ['127.0.0.1:2113:2113']
    environment:
      EVENTSTORE_INSECURE: 'true'
      EVENTSTORE_CLUSTER_SIZE: 1
      EVENTSTORE_RUN_PROJECTIONS: None
      EVENTSTORE_TELEMETRY_OPTOUT: 'true'
    volumes: ['eventstore:/var/lib/eventstore']
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']
      interval: 5s
      start_period: 2m

  postgres:
    image: postgres:17.6-alpine
    restart: unless-stopped
    command: [postgres, -c, max_connections=300] # room for several replicas of each service
    environment:
      POSTGRES_USER: redress
      POSTGRES_PASSWORD: redress
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, because the server that runs during the first set-up listens on the socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, redress]
      interval: 5s
      start_period: 1m

volumes:
  private-key:
  public-keys:
  console-cache:
  kafka:
  eventstore:
  postgres:
