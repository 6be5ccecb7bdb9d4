// Starting a cluster takes longer than these scenarios do, so they share one.
import { shareOneShop } from '../driver';

/** The shape under test, set by jest.cluster.config.js. */
declare const SHARING_A_SHOP: string[];

shareOneShop();

describe.each(SHARING_A_SHOP)('%s', (name) => void jest.requireActual(`../scenarios/${name}.spec`));
