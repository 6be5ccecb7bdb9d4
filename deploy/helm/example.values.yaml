# A release with most things switched on. `deploy/validate` renders it.
services: [customer, orders, policy, payments, agent, connectors, console]

image:
  repository: registry.example.com/shop/redress

auth:
  jwksUrl: https://id.example.com/.well-known/jwks.json
  issuer: https://id.example.com/
  audience: redress

publicUrl: https://redress.example.com
apiUrl: https://redress.example.com
allowedOrigins: [https://shop.example.com]

kafka:
  brokers: [kafka-0.example.com:9093, kafka-1.example.com:9093]
  tls: { enabled: true, caSecret: kafka-ca }
  saslMechanism: scram-sha-512

eventsUrlInSecret: true
otlpEndpoint: http://otel-collector.monitoring:4318

customer:
  replicas: 3

payments:
  gateway: stripe

agent:
  model: your-model
  env: { REDRESS_MODEL_TIMEOUT_MS: 20000 }

connectors:
  secretKeys: [REDRESS_SMTP_URL, REDRESS_IMAP_URL]
  env: { REDRESS_MAIL_FROM: help@shop.example.com }

ingress:
  enabled: true
  host: redress.example.com
  tlsSecret: redress-tls

topics:
  enabled: true
  replicationFactor: 3
  acls: true
