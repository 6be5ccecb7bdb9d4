export { ApiClient, ApiRefusal } from './api-client';
export { ApiError } from './api-error';
export { Conversation, type Message } from './conversation';
export { HttpClient } from './http-client';
export { requestFor } from './http-request';
export { followCase } from './follow-case';
