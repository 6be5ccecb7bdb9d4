import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { schemasUsedBy } from './named-schemas';

export function serveDocs(app: NestFastifyApplication): void {
  const outline = new DocumentBuilder()
    .setTitle('Redress')
    .setDescription(
      'Amounts are integers in minor units. An optional field may be null. `x-roles` lists the roles that may call a route.',
    )
    .setVersion('1')
    .addBearerAuth()
    .build();
  function describe(): OpenAPIObject {
    const document = SwaggerModule.createDocument(app, outline);
    return { ...document, components: { ...document.components, schemas: schemasUsedBy(document.paths) } };
  }
  SwaggerModule.setup('docs', app, describe, {
    jsonDocumentUrl: 'openapi.json',
    customSiteTitle: 'Redress API',
    swaggerOptions: { showExtensions: true, validatorUrl: null },
  });
}
