import { runService } from '@redress/platform';
import { agentService } from '@redress/agent';

runService(agentService);
