import { linkifyit } from 'linkify-it';
import { ALLOWED_TAGS } from '#contract/content/rich-text.ts';
import { isAllowedLink } from '#contract/core/links.ts';

const DROPPED_TAGS = 'html body section article font center script style iframe form input button svg video'.split(' ');
const MARKUP = new RegExp(`<!--|</?(?:${[...ALLOWED_TAGS, ...DROPPED_TAGS].join('|')})(?:[\\s/][^<>]*)?>`, 'i');

const linkify = linkifyit({ fuzzyLink: true }).add('/m/', {
  validate: (text, at) => /^[\w/?=&%.-]*\w/.exec(text.slice(at))?.[0].length ?? 0,
});

// An entity stays one, since a text without tags may still have been written as HTML.
const escaped = (text: string) =>
  text
    .replace(/&(?!#?\w+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');

function linksIn(text: string) {
  // Thai has no spaces between words, so an address may touch the words around it.
  const spaced = text.replace(/[ก-๛](?=https?:|www\.|\/m\/)|(?<=[a-z\d])[ก-๛]/gi, ' ');
  return (linkify.match(spaced) ?? []).flatMap(({ schema, raw, url, index, lastIndex }) => {
    const href = schema ? url : /^www\./i.test(raw) && `https://${raw}`;
    return href && isAllowedLink(href) ? { href, index, lastIndex } : [];
  });
}

function withLinks(line: string) {
  let [result, done] = ['', 0];
  for (const { href, index, lastIndex } of linksIn(line)) {
    const address = escaped(href).replaceAll('"', '&quot;');
    result += `${escaped(line.slice(done, index))}<a href="${address}">${escaped(line.slice(index, lastIndex))}</a>`;
    done = lastIndex;
  }
  return result + escaped(line.slice(done));
}

/** Keeps the lines of a text without tags, and links its addresses. HTML, and a text that reads the same as HTML, is left alone. */
export function plainTextAsHtml(text: string) {
  if (MARKUP.test(text) || (!/[\r\n<]/.test(text) && linksIn(text).length === 0)) return text;
  return text
    .replace(/\r\n?/g, '\n')
    .split(/\n\s*\n/)
    .map((paragraph) => `<p>${paragraph.split('\n').map(withLinks).join('<br>')}</p>`)
    .join('');
}
