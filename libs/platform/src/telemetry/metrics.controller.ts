import { Controller, Get, Header } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Registry } from 'prom-client';
import { Public, Roles } from '../auth/auth.guard';
import { STAFF } from '../auth/principal';

/** The metrics for the embedded shape, whose one port is the public one. */
@ApiExcludeController()
@Controller('metrics')
export class MetricsController {
  constructor(private readonly metrics: Registry) {}

  @Get()
  @Roles('service', ...STAFF)
  @Header('content-type', Registry.PROMETHEUS_CONTENT_TYPE)
  scrape(): Promise<string> {
    return this.metrics.metrics();
  }
}

/** The metrics for a service of its own, behind a proxy that does not route this path. */
@ApiExcludeController()
@Controller('metrics')
export class OpenMetricsController extends MetricsController {
  @Get()
  @Public()
  @Header('content-type', Registry.PROMETHEUS_CONTENT_TYPE)
  override scrape(): Promise<string> {
    return super.scrape();
  }
}
