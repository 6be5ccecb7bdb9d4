import { Injectable } from '@nestjs/common';
import { MAX_INPUT_BYTES } from '@redress/contracts';
import { ConfigError, Settings, readYamlText } from '@redress/platform';
import { Document } from 'yaml';
import { DEFAULT_TEMPLATES, isTemplateName, type Templates } from './defaults';
import { braced, readOverrides } from './overrides';
import { placeholdersIn, requiredIn } from './placeholders';

/** The templates in force: the defaults, under the shop's own. */
@Injectable()
export class ShopTemplates {
  readonly all: Templates;

  constructor(settings: Settings) {
    const file = settings.optional('REDRESS_TEMPLATES_FILE');
    const { overrides, mistakes } =
      file === undefined ? { overrides: {}, mistakes: [] } : checkTemplatesFile(file);
    if (mistakes.length > 0)
      throw new ConfigError(`REDRESS_TEMPLATES_FILE cannot be used: ${mistakes.join(' ')}`);
    this.all = { ...DEFAULT_TEMPLATES, ...overrides };
  }
}

export function checkTemplatesFile(file: string): { overrides: Partial<Templates>; mistakes: string[] } {
  const { overrides, mistakes } = readOverrides(readYamlText(file, MAX_INPUT_BYTES));
  return { overrides, mistakes: mistakes.map(({ line, message }) => `${file}:${line}: ${message}.`) };
}

/** The defaults as a file that a shop can start from. */
export function defaultTemplatesFile(): string {
  const entries = Object.keys(DEFAULT_TEMPLATES)
    .filter(isTemplateName)
    .map((name) => {
      const text = DEFAULT_TEMPLATES[name];
      const required = requiredIn(name);
      const optional = placeholdersIn(text).filter((each) => !required.includes(each));
      return [
        required.length > 0 ? `# required: ${braced(required)}\n` : '',
        optional.length > 0 ? `# optional: ${braced(optional)}\n` : '',
        new Document({ [name]: text }).toString({ lineWidth: 0 }),
      ].join('');
    });
  return entries.join('\n');
}
