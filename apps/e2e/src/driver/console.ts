import { ClusterDeployment } from './cluster-deployment';
import type { Shop } from './shop';

/** `redress serve` always has the console. In a cluster it is one more process, so a file asks for it. */
export function withConsole<AnyShop extends Shop>(shop: AnyShop): AnyShop {
  beforeAll(async () => {
    if (shop.deployment instanceof ClusterDeployment) await shop.deployment.startConsole();
  });
  return shop;
}

/** The same holds for Connectors, which bring the console with them. */
export function withConnectors<AnyShop extends Shop>(shop: AnyShop): AnyShop {
  beforeAll(async () => {
    if (shop.deployment instanceof ClusterDeployment) await shop.deployment.startConnectors();
  });
  return shop;
}
