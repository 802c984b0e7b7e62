import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';

const CHOICES = ['plural', 'select', 'selectordinal'];

interface Placeholder {
  name: string;
  type: string | undefined;
  /** False for one that only chooses between words, which a language without plurals can do without. */
  isShown: boolean;
  lacksOther: boolean;
}

function placeholdersIn(message: CompiledMessage): Placeholder[] {
  return message.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, type, format] = token;
    if (!type || !CHOICES.includes(type)) return [{ name, type, isShown: true, lacksOther: false }];
    const choices = format as Record<string, CompiledMessage | number | undefined>;
    const branches = Object.values(choices).filter((branch) => Array.isArray(branch));
    const isShown = branches.some((branch) => branch.includes('#'));
    return [{ name, type, isShown, lacksOther: !choices.other }, ...branches.flatMap(placeholdersIn)];
  });
}

/** Marks such as `<0>…</0>` stand for a link or an emphasis. */
const tagsIn = (text: string) => [...new Set(text.match(/<\/?\w+\/?>/g))];

function placeholderProblem(source: string, translation: string, compiled: CompiledMessage): string | undefined {
  const [wanted, found] = [placeholdersIn(compileMessageOrThrow(source)), placeholdersIn(compiled)];
  const names = [...new Set(wanted.map(({ name }) => `{${name}}`))];
  for (const { name, type, lacksOther } of found) {
    const originals = wanted.filter((original) => original.name === name);
    if (originals.length === 0)
      return `{${name}} is not a placeholder of this text, which has ${names.join(', ') || 'none'}`;
    if (lacksOther) return `{${name}, ${type}, …} needs an "other" form`;
    if (type && ![...CHOICES, ...originals.map((original) => original.type)].includes(type)) {
      return `{${name}} cannot have the format "${type}"`;
    }
  }
  const lost = wanted.find(({ name, isShown }) => isShown && !found.some((kept) => kept.name === name && kept.isShown));
  if (lost) {
    const hint = translation.includes("'{") ? ` (write '' for an apostrophe before a brace)` : '';
    return `the placeholder {${lost.name}} is missing${hint}`;
  }
  const [wantedTags, foundTags] = [tagsIn(source), tagsIn(translation)];
  const lostTag = wantedTags.find((tag) => !foundTags.includes(tag));
  const addedTag = foundTags.find((tag) => !wantedTags.includes(tag));
  if (lostTag) return `the mark ${lostTag} is missing`;
  return addedTag && `${addedTag} is not a mark of this text`;
}

/** Compiles a translation, or says why it cannot stand for its English source. */
export function compileTranslation(
  source: string,
  translation: string,
): { message: CompiledMessage } | { problem: string } {
  let message;
  try {
    message = compileMessageOrThrow(translation.normalize());
  } catch {
    return {
      problem: 'a placeholder is broken: check its braces, and keep its name and words such as "plural" in English',
    };
  }
  const problem = placeholderProblem(source, translation, message);
  return problem ? { problem } : { message };
}
