{{/* Variables from the map `values`, leaving out empty ones, and from the `keys` of one `secret`. */}}
{{- define "redress.variables" -}}
{{- range $name, $value := .values }}
{{- if toString $value }}
- name: {{ quote $name }}
  {{- /* As JSON, so that a large number is not written with an exponent. */}}
  value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}
{{- end }}
{{- end }}
{{- range uniq .keys }}
- name: {{ . }}
  valueFrom:
    secretKeyRef:
      name: {{ quote $.secret }}
      key: {{ . }}
{{- end }}
{{- end }}

{{- define "redress.kafkaEnv" -}}
{{- $kafka := .root.Values.kafka }}
{{- $brokers := required "kafka.brokers is required: a list of host:port" (join "," $kafka.brokers) }}
{{- $values := dict "REDRESS_NAMESPACE" .root.Values.redressNamespace "KAFKA_BROKERS" $brokers }}
{{- $keys := list }}
{{- if $kafka.tls.enabled }}
  {{- $_ := set $values "KAFKA_TLS" "true" }}
{{- else if or $kafka.tls.caSecret $kafka.tls.clientCertificate }}
  {{- fail "kafka.tls.caSecret and kafka.tls.clientCertificate need kafka.tls.enabled" }}
{{- end }}
{{- if $kafka.tls.caSecret }}
  {{- $_ := set $values "KAFKA_TLS_CA_FILE" "/etc/kafka-tls/ca.crt" }}
{{- end }}
{{- if $kafka.tls.clientCertificate }}
  {{- $_ := set $values "KAFKA_TLS_CERT_FILE" "/etc/kafka-tls/tls.crt" }}
  {{- $_ := set $values "KAFKA_TLS_KEY_FILE" "/etc/kafka-tls/tls.key" }}
{{- end }}
{{- if $kafka.saslMechanism }}
  {{- $_ := set $values "KAFKA_SASL_MECHANISM" $kafka.saslMechanism }}
  {{- $_ := set $values "KAFKA_SASL_USERNAME" .own.kafkaUser }}
  {{- $keys = list "KAFKA_SASL_PASSWORD" }}
{{- end }}
{{- include "redress.variables" (dict "values" $values "keys" $keys "secret" .own.secret) }}
{{- end }}

{{- define "redress.serviceEnv" -}}
{{- $all := .root.Values }}
{{- $values := dict
  "REDRESS_JWKS_URL" (required "auth.jwksUrl is required: the public keys that tokens are checked with" $all.auth.jwksUrl)
  "REDRESS_JWT_ISSUER" $all.auth.issuer
  "REDRESS_JWT_AUDIENCE" $all.auth.audience
  "REDRESS_PUBLIC_URL" $all.publicUrl
  "REDRESS_API_URL" $all.apiUrl
  "REDRESS_ALLOWED_ORIGINS" (join "," $all.allowedOrigins)
  "OTEL_EXPORTER_OTLP_ENDPOINT" $all.otlpEndpoint }}
{{- $keys := prepend .own.secretKeys "REDRESS_DATABASE_URL" }}
{{- if $all.eventsUrlInSecret }}
  {{- $keys = append $keys "REDRESS_EVENTS_URL" }}
{{- end }}
{{- if eq .app "payments" }}
  {{- $_ := set $values "REDRESS_GATEWAY" (required "payments.gateway is required: stripe, shopify or sandbox" .own.gateway) }}
  {{- if eq .own.gateway "stripe" }}
    {{- $keys = concat $keys (list "STRIPE_API_KEY" "STRIPE_WEBHOOK_SECRET") }}
  {{- end }}
{{- end }}
{{- if eq .app "connectors" }}
  {{- $_ := required "apiUrl is required with connectors: where the pods reach the ingress" $all.apiUrl }}
{{- end }}
{{- if .own.model }}
  {{- $_ := set $values "REDRESS_MODEL" .own.model }}
  {{- $keys = append $keys "OPENAI_API_KEY" }}
{{- end }}
{{- if eq .app "console" }}
  {{- $_ := set $values "REDRESS_NAMESPACE" $all.redressNamespace }}
  {{- $_ := set $values "REDRESS_CACHE_DIR" "/cache" }}
{{- else }}
  {{- include "redress.kafkaEnv" . }}
{{- end }}
{{- include "redress.variables" (dict "values" (merge $values .own.env) "keys" $keys "secret" .own.secret) }}
{{- end }}
