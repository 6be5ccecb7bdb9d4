import { Module } from '@nestjs/common';
import { ApiAddress, RuntimeModule, type Service } from '@redress/platform';
import { connectorsEvents } from './events';
import { AlertsWorker } from './mail/alerts.worker';
import { Intake } from './mail/intake.service';
import { Links } from './mail/links.service';
import { MailConfig } from './mail/mail.config';
import { MailConsumer } from './mail/mail.consumer';
import { Alerts, Senders, Threads } from './mail/mail.store';
import { MailboxWorker } from './mail/mailbox.worker';
import { Smtp } from './mail/smtp.client';
import { ThreadsWorker } from './mail/threads.worker';
import { CodesWorker } from './sessions/codes.worker';
import { GuestsController } from './sessions/guests.controller';
import { Guests } from './sessions/guests.store';
import { LinksController } from './sessions/links.controller';
import { SessionsController } from './sessions/sessions.controller';
import { ShopifyController } from './shopify/shopify.controller';
import { SyncConfig } from './shopify/sync.config';
import { SyncStore } from './shopify/sync.store';
import { SyncWorker } from './shopify/sync.worker';
import { Memos } from './shopify/write-back/memos.store';
import { WriteBacksWorker } from './shopify/write-back/write-backs.worker';
import { PublicApi } from './signing/public-api.client';
import { Signer } from './signing/signer.service';
import { DeliveriesController } from './webhooks/deliveries.controller';
import { DeliveriesWorker } from './webhooks/deliveries.worker';
import { EndpointsController } from './webhooks/endpoints.controller';
import { WebhookClient } from './webhooks/webhook.client';
import { WebhooksConfig } from './webhooks/webhooks.config';
import { WebhooksConsumer } from './webhooks/webhooks.consumer';
import { Deliveries, EndpointStore } from './webhooks/webhooks.store';
import { WidgetFiles } from './widget/widget-files.service';

const config = [MailConfig, WebhooksConfig, SyncConfig];

@Module({
  imports: [RuntimeModule.register({ catalog: connectorsEvents, config })],
  controllers: [
    SessionsController,
    GuestsController,
    LinksController,
    EndpointsController,
    DeliveriesController,
    WebhooksConsumer,
    MailConsumer,
    ShopifyController,
  ],
  providers: [
    ApiAddress,
    Signer,
    PublicApi,
    Guests,
    CodesWorker,
    WidgetFiles,
    EndpointStore,
    Deliveries,
    WebhookClient,
    DeliveriesWorker,
    Senders,
    Threads,
    Alerts,
    Links,
    Intake,
    Smtp,
    MailboxWorker,
    ThreadsWorker,
    AlertsWorker,
    SyncStore,
    SyncWorker,
    Memos,
    WriteBacksWorker,
  ],
})
class ConnectorsModule {}

/** The ways in and out: sessions and the chat widget, mail, webhooks, and a Shopify shop. They decide nothing about a case. */
export const connectors: Service = { catalog: connectorsEvents, module: ConnectorsModule, config };
