{{- /* /metrics is never a public route. */}}
{{- $routes := dict
  "customer" (list "customers" "cases" "tickets")
  "orders" (list "orders" "products" "shop-actions")
  "policy" (list "rulebooks" "exceptions" "directions" "erasures" "revocations")
  "payments" (list "payments" "refunds" "webhooks" "reconciliations")
  "agent" (list "mcp")
  "connectors" (list "customer-sessions" "webhook-endpoints" "webhook-deliveries" "shopify")
  "console" (list "operations") }}
{{- $ingress := .Values.ingress }}
{{- if $ingress.enabled }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "redress.metadata" (dict "root" $ "app" "api") | nindent 2 }}
  {{- with $ingress.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $ingress.tlsSecret }}
  tls:
    - hosts: [{{ quote $ingress.host }}]
      secretName: {{ quote . }}
  {{- end }}
  rules:
    - host: {{ required "ingress.host is required with ingress.enabled" $ingress.host | quote }}
      http:
        paths:
          {{- range $app := .Values.services }}
          {{- $paths := list }}
          {{- range get $routes $app }}
            {{- $paths = append $paths (print "/v1/" .) }}
          {{- end }}
          {{- if eq $app "connectors" }}
            {{- $paths = append $paths "/widget" }}
          {{- end }}
          {{- if eq $app "console" }}
            {{- $paths = concat $paths (list "/console" "/") }}
          {{- end }}
          {{- range $paths }}
          - path: {{ . }}
            pathType: {{ eq . "/" | ternary "Exact" "Prefix" }}
            backend:
              service:
                name: {{ include "redress.name" (dict "root" $ "app" $app) }}
                port: { name: http }
          {{- end }}
          {{- end }}
{{- end }}
