// The script's exports become `window.Redress`.
import { render, type VNode } from 'preact';
import { App, type Options } from './app';
import { Launcher } from './launcher';
import { sessionFromLink, sessionFromShop } from './session/sources';
import styles from './styles.css?inline';

const script = document.currentScript;
const url = script instanceof HTMLScriptElement ? new URL(script.src).origin : '';

function renderIn(container: Element, content: VNode): () => void {
  const host = container.appendChild(document.createElement('redress-chat'));
  const root = host.attachShadow({ mode: 'open' });
  // A page's Content-Security-Policy may forbid a style element, but not a constructed sheet.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
  // The page's own shortcuts must not take what is typed here.
  for (const type of ['keydown', 'keyup', 'keypress'])
    host.addEventListener(type, (event) => event.stopPropagation());
  render(content, root);
  return () => {
    render(null, root);
    host.remove();
  };
}

/** Puts the chat inside an element of the page. The function that it answers takes the chat away. */
export const mount = (container: Element, options: Omit<Options, 'url'> = {}): (() => void) =>
  renderIn(
    container,
    <div class="inline">
      <App url={url} {...options} />
    </div>,
  );

function start({ manual, mailedLink, sessionUrl, title = 'Help with an order' }: DOMStringMap): void {
  if (mailedLink !== undefined) {
    const link = location.hash.slice(1);
    mount(document.querySelector('main') ?? document.body, { session: sessionFromLink(url, link), link });
    addEventListener('hashchange', () => location.reload());
  } else if (manual === undefined) {
    const session = sessionUrl === undefined ? undefined : sessionFromShop(sessionUrl);
    renderIn(
      document.body,
      <Launcher title={title}>
        <App url={url} session={session} />
      </Launcher>,
    );
  }
}

if (script && document.readyState === 'loading')
  addEventListener('DOMContentLoaded', () => start(script.dataset));
else if (script) start(script.dataset);
