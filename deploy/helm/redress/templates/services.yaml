{{- range $app := .Values.services }}
{{- $names := dict "secret" (print "redress-" $app) "kafkaUser" (print $.Values.redressNamespace "-" $app) }}
{{- $own := mergeOverwrite $names (deepCopy $.Values.defaults) (get $.Values $app | default dict) }}
{{- $it := dict "root" $ "app" $app "own" $own }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "redress.metadata" $it | nindent 2 }}
spec:
  replicas: {{ $own.replicas }}
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      {{- include "redress.selector" $it | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "redress.selector" $it | nindent 8 }}
      annotations:
        {{- $scrape := dict "prometheus.io/scrape" "true" "prometheus.io/port" "3000" "prometheus.io/path" "/metrics" }}
        {{- mergeOverwrite $scrape $own.podAnnotations | toYaml | nindent 8 }}
    spec:
      {{- include "redress.pod" $it | nindent 6 }}
      # Long enough for a model turn or a gateway call to end.
      terminationGracePeriodSeconds: 60
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "redress.selector" $it | nindent 14 }}
      containers:
        - name: {{ $app }}
          {{- if eq $app "console" }}
          {{- include "redress.image" (dict "root" $ "app" "cli") | nindent 10 }}
          args: [console, --cluster]
          {{- else }}
          {{- include "redress.image" $it | nindent 10 }}
          {{- end }}
          {{- include "redress.container" $it | nindent 10 }}
          env:
            {{- include "redress.serviceEnv" $it | trim | nindent 12 }}
          ports:
            - { name: http, containerPort: 3000 }
          startupProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /health/live, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /health/ready, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Requests keep coming until the ingress has heard that the pod is going.
            preStop:
              exec: { command: [sleep, '5'] }
---
apiVersion: v1
kind: Service
metadata:
  {{- include "redress.metadata" $it | nindent 2 }}
spec:
  selector:
    {{- include "redress.selector" $it | nindent 4 }}
  ports:
    - { name: http, port: 3000, targetPort: http }
{{- if gt (int $own.replicas) 1 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "redress.metadata" $it | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- include "redress.selector" $it | nindent 6 }}
{{- end }}
{{- end }}
