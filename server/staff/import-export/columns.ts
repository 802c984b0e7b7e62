import type { KnownColumn } from './import-report.ts';
import { keyOf, type Kind } from './kind.ts';

export interface Column {
  name: string;
  language?: string;
}

export const headingOf = ({ name, language }: Column) => (language ? `${name}.${language}` : name);

export const knownColumns = (kind: Kind, languages: readonly string[]) =>
  Object.entries(kind.fields).flatMap(([name, { localized, empty, type }]) =>
    (localized ? languages : [undefined]).map((language, index): KnownColumn => ({
      name: headingOf({ name, language }),
      isRequired: empty === undefined && index === 0 && !(kind.otherKey && name === keyOf(kind)),
      choices: type.choices,
    })),
  );
