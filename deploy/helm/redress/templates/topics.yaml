{{- if .Values.topics.enabled }}
{{- $own := mergeOverwrite (deepCopy .Values.defaults) .Values.topics }}
{{- $it := dict "root" $ "app" "topics" "own" $own }}
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "redress.metadata" $it | nindent 2 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 3
  template:
    metadata:
      labels:
        {{- include "redress.selector" $it | nindent 8 }}
    spec:
      {{- include "redress.pod" $it | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: topics
          {{- include "redress.image" (dict "root" $ "app" "cli") | nindent 10 }}
          {{- include "redress.container" $it | nindent 10 }}
          args:
            - topics
            {{- with $own.partitions }}
            - --partitions={{ . }}
            {{- end }}
            {{- with $own.replicationFactor }}
            - --replication-factor={{ . }}
            {{- end }}
            {{- if $own.acls }}
            - --acls
            {{- end }}
            {{- with $own.shopUser }}
            - {{ print "--shop-user=" . | quote }}
            {{- end }}
          env:
            {{- include "redress.kafkaEnv" $it | trim | nindent 12 }}
{{- end }}
