apiVersion: v2
name: redress
description: Any of Redress's five services. Kafka, PostgreSQL and EventStoreDB are yours to provide.
type: application
version: 0.3.0
appVersion: 0.3.0
