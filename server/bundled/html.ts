const wrap = (tag: string, parts: string[]) => parts.map((part) => `<${tag}>${part}</${tag}>`).join('');

export const paragraphs = (...texts: string[]) => wrap('p', texts);
export const bullets = (...items: string[]) => `<ul>${wrap('li', items)}</ul>`;
export const steps = (...items: string[]) => `<ol>${wrap('li', items)}</ol>`;
export const section = (heading: string, text: string) => `<h3>${heading}</h3><p>${text}</p>`;

export function table(head: string[], ...rows: string[][]): string {
  const body = wrap(
    'tr',
    rows.map((cells) => wrap('td', cells)),
  );
  return `<table><thead><tr>${wrap('th', head)}</tr></thead><tbody>${body}</tbody></table>`;
}
