// What the package `@redress/sdk` holds for other teams.
export type { AnswerOf, CaseView, InputOf, JsonRoute, RemedyOfferView, Route } from '@redress/api';
export { ApiError } from './api-error';
export { followCase, type Following } from './follow-case';
export { HttpClient } from './http-client';
export type { InboundMessage, OutboundMessage } from './messages';
export { verifyWebhook } from './verify-webhook';
