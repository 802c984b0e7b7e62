export function byId(id: string): HTMLElement;
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind;
export function byId(id: string, kind = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

export const definitions = (entries: (readonly [term: string, value: string])[]) =>
  entries.map(([term, value]) => element('div', {}, element('dt', {}, term), element('dd', {}, value)));

/** Leaves a node alone if it has this text already, so that it can be called on every tick of a clock. */
export function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Unlike `disabled`, this leaves the keyboard's focus on the button. */
export function setAvailable(button: HTMLElement, available: boolean): void {
  button.setAttribute('aria-disabled', String(!available));
}

export function onPress(button: HTMLElement, action: () => void | Promise<void>): void {
  button.addEventListener('click', () => {
    if (button.getAttribute('aria-disabled') !== 'true') void action();
  });
}

export const box = (className: string, ...children: (Node | string)[]) => element('div', { className }, ...children);

/** Copies one of the icons in the template of `index.html`. */
export function icon(name: string): Node {
  const found = byId('icons', HTMLTemplateElement).content.querySelector(`[data-name="${name}"] svg`);
  if (!found) throw new Error(`The page has no icon named ${name}`);
  return found.cloneNode(true);
}

/** Makes a screen reader announce the node as one image. */
export function labelAsImage(node: HTMLElement, label: string): HTMLElement {
  node.setAttribute('role', 'img');
  node.setAttribute('aria-label', label);
  return node;
}
