import { element } from '../dom.ts';

export type Row = [name: string | (Node | string)[], ...figures: string[]];

/** A table for the rules dialog. Each row starts with its heading. */
export function table(headings: string[], rows: Row[]): HTMLElement {
  const head = element('tr', {}, ...headings.map((heading) => element('th', { scope: 'col' }, heading)));
  const body = rows.map(([name, ...figures]) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, ...[name].flat()),
      ...figures.map((figure) => element('td', {}, figure)),
    ),
  );
  return element('table', { className: 'pay-table' }, element('thead', {}, head), element('tbody', {}, ...body));
}
