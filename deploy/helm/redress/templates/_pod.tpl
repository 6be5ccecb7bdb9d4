{{/* Each of these takes `root` (the chart's context), `app`, and where needed `own` (that app's values). */}}

{{- define "redress.name" -}}
{{ .root.Release.Name | trimSuffix (print "-" .app) }}-{{ .app }}
{{- end }}

{{- define "redress.selector" -}}
app.kubernetes.io/name: redress
app.kubernetes.io/instance: {{ .root.Release.Name | quote }}
app.kubernetes.io/component: {{ .app }}
{{- end }}

{{- define "redress.metadata" -}}
name: {{ include "redress.name" . }}
labels:
  {{- include "redress.selector" . | nindent 2 }}
  app.kubernetes.io/managed-by: {{ .root.Release.Service }}
{{- end }}

{{- define "redress.image" -}}
{{- $image := .root.Values.image -}}
{{- $repository := required "image.repository is required: where the images were pushed" $image.repository -}}
image: "{{ $repository }}/{{ .app }}:{{ $image.tag | default .root.Chart.AppVersion }}"
imagePullPolicy: {{ $image.pullPolicy }}
{{- end }}

{{- define "redress.pod" -}}
automountServiceAccountToken: false
# A Service called `redress` or `kafka` would otherwise set variables such as REDRESS_PORT.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 1000
  runAsGroup: 1000
  fsGroup: 1000
  seccompProfile: { type: RuntimeDefault }
{{- with .root.Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- with .own.nodeSelector }}
nodeSelector: {{ toJson . }}
{{- end }}
{{- with .own.tolerations }}
tolerations: {{ toJson . }}
{{- end }}
{{- $tls := .root.Values.kafka.tls }}
{{- if eq .app "console" }}
# The cache outlives a container but not its pod. A new pod fills it from the logs as it starts.
volumes:
  - { name: cache, emptyDir: {} }
{{- else if or $tls.caSecret $tls.clientCertificate }}
volumes:
  - name: kafka-tls
    projected:
      defaultMode: 288 # 0440
      sources:
        {{- with $tls.caSecret }}
        - secret:
            name: {{ quote . }}
            items: [{ key: ca.crt, path: ca.crt }]
        {{- end }}
        {{- if $tls.clientCertificate }}
        - secret:
            name: {{ quote .own.secret }}
            items: [{ key: tls.crt, path: tls.crt }, { key: tls.key, path: tls.key }]
        {{- end }}
{{- end }}
{{- end }}

{{- define "redress.container" -}}
resources: {{ toJson .own.resources }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
terminationMessagePolicy: FallbackToLogsOnError
{{- $tls := .root.Values.kafka.tls }}
{{- if eq .app "console" }}
volumeMounts:
  - { name: cache, mountPath: /cache }
{{- else if or $tls.caSecret $tls.clientCertificate }}
volumeMounts:
  - { name: kafka-tls, mountPath: /etc/kafka-tls, readOnly: true }
{{- end }}
{{- end }}
