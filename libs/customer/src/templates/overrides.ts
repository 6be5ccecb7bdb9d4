import { LineCounter, isMap, isNode, isScalar, parseDocument } from 'yaml';
import { DEFAULT_TEMPLATES, isRetired, isTemplateName, type TemplateName, type Templates } from './defaults';
import { PLACEHOLDER, placeholdersIn, requiredIn } from './placeholders';

const MAX_TEMPLATE_LENGTH = 1000;

interface Mistake {
  line: number;
  message: string;
}

export const braced = (names: readonly string[]): string => names.map((name) => `{${name}}`).join(', ');

/** Reads a shop's YAML: template names, each with its text. */
export function readOverrides(yaml: string): { overrides: Partial<Templates>; mistakes: Mistake[] } {
  const lineCounter = new LineCounter();
  const { contents, errors } = parseDocument(yaml, { lineCounter, prettyErrors: false });
  const overrides: Partial<Record<TemplateName, string>> = {};
  const mistakes: Mistake[] = [];
  const report = (offset: number, message: string): void => {
    mistakes.push({ line: lineCounter.linePos(offset).line, message });
  };
  const [error] = errors;
  if (error) report(error.pos[0], `this is not valid YAML: ${error.message}`);
  else if (isMap(contents)) {
    for (const { key, value } of contents.items) {
      const [offset] = isNode(key) ? key.range : contents.range;
      const [name, text] = [key, value].map((node) => (isScalar(node) ? node.value : undefined));
      if (isRetired(name)) continue;
      if (!isTemplateName(name)) report(offset, `there is no template "${String(key)}"`);
      else if (typeof text !== 'string' || text.trim() === '')
        report(offset, `${name} must be text that is not blank (put it in quotes if it starts with a brace)`);
      else {
        overrides[name] = text.trim();
        for (const fault of faultsIn(name, text)) report(offset, `${name} ${fault}`);
      }
    }
  } else if (contents)
    report(contents.range[0], 'expected lines such as `goodbye: Write again at any time.`');
  return { overrides, mistakes };
}

function faultsIn(name: TemplateName, text: string): string[] {
  if (text.length > MAX_TEMPLATE_LENGTH) return [`is longer than ${MAX_TEMPLATE_LENGTH} characters`];
  const known = placeholdersIn(DEFAULT_TEMPLATES[name]);
  const used = placeholdersIn(text);
  return [
    ...used
      .filter((each) => !known.includes(each))
      .map((each) => `has no placeholder {${each}}; it has ${braced(known) || 'none'}`),
    ...requiredIn(name)
      .filter((each) => !used.includes(each))
      .map((each) => `must state {${each}}`),
    ...(/[{}]/.test(text.replace(PLACEHOLDER, '')) ? ['has a brace that is not part of a placeholder'] : []),
  ];
}
