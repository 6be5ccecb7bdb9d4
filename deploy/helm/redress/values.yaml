# The services in this release. For one release per service: --set 'services={orders}'
# Add `console` for the staff console. Its Secret must reach all five services' databases.
# Add `connectors` for the chat widget, mail and webhooks. Mail and guests need the console too.
services: [customer, orders, policy, payments, agent]

# REDRESS_NAMESPACE: the prefix of topics, consumer groups, schemas, streams and Kafka users.
# Releases that work together share it.
redressNamespace: redress

image:
  repository: '' # required. Images are <repository>/<service>, and <repository>/cli for the console and the topics job
  tag: '' # the chart's appVersion
  pullPolicy: IfNotPresent
  pullSecrets: []

auth:
  jwksUrl: '' # required
  issuer: ''
  audience: ''

# Every release needs the same three.
publicUrl: '' # where browsers reach Redress: required with mail or staff sign-in
apiUrl: '' # where the pods reach the ingress: required with `connectors`. With it, the services accept their sessions
allowedOrigins: [] # the shop's pages that have the chat widget

kafka:
  brokers: [] # required: host:port
  tls:
    enabled: false
    caSecret: '' # a Secret with ca.crt, for a private authority
    clientCertificate: false # true: each service's Secret holds its tls.crt and tls.key
  saslMechanism: '' # plain, scram-sha-256 or scram-sha-512

# true: each service's Secret holds REDRESS_EVENTS_URL. false: events are kept in PostgreSQL with the tables.
eventsUrlInSecret: false

otlpEndpoint: ''

# Any of these can be set again under a service's name.
defaults:
  replicas: 2
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 512Mi }
  env: {} # such as REDRESS_OIDC_ISSUER, which every service needs for staff sign-in
  secretKeys: [] # more variables to take from the service's Secret
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []

# Each service reads only its own Secret, and must be restarted when that changes. It holds REDRESS_DATABASE_URL, and:
#   KAFKA_SASL_PASSWORD with kafka.saslMechanism; OPENAI_API_KEY for agent, with agent.model;
#   STRIPE_API_KEY and STRIPE_WEBHOOK_SECRET for payments, with the gateway stripe.
# A service also takes `secret` (default redress-<service>) and `kafkaUser` (default <redressNamespace>-<service>).
# For a Shopify shop, payments and connectors each take REDRESS_GATEWAY, SHOPIFY_SHOP and SHOPIFY_CLIENT_ID in env, and secretKeys [SHOPIFY_CLIENT_SECRET].
customer: {}
orders: {}
policy: {}
payments:
  gateway: '' # required with this service: stripe, shopify, or sandbox, which tells customers of refunds that move no money
agent:
  model: '' # the playbook
connectors: {} # for mail: secretKeys [REDRESS_SMTP_URL, REDRESS_IMAP_URL], and REDRESS_MAIL_FROM in env
console:
  replicas: 1 # each remembers only the audit that it ran

ingress:
  enabled: false
  className: ''
  host: '' # required with an ingress
  tlsSecret: ''
  # The limits of deploy/nginx.conf, for ingress-nginx and for F5's NGINX Ingress Controller. A backtest or a diagnosis
  # can take minutes, and event streams must not be buffered. Yours are merged in, and null removes one.
  annotations:
    nginx.ingress.kubernetes.io/proxy-connect-timeout: '2'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '600'
    nginx.ingress.kubernetes.io/proxy-body-size: 11m
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.org/proxy-connect-timeout: 2s
    nginx.org/proxy-read-timeout: 600s
    nginx.org/client-max-body-size: 11m
    nginx.org/proxy-buffering: 'false'

# Runs `redress topics` before each install and upgrade. Switch it on in one release only, and install that one first.
# Its Secret holds a Kafka administrator's credentials. For a release of the job alone: --set-json 'services=[]'
topics:
  enabled: false
  secret: redress-topics
  kafkaUser: admin
  partitions: null
  replicationFactor: null
  acls: false
  shopUser: ''
