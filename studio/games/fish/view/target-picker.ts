import { t } from '@lingui/core/macro';
import { element } from '#studio/page/dom.ts';
import { itemAt } from '#studio/shared/picks.ts';
import { paint } from './canvas.ts';
import type { Creature } from './cast.ts';

const ICON_PIXELS = 96;

export const targetName = ({ name, multiple }: Creature) => t`${name}, pays ×${multiple}`;

/** One radio button for each kind. They are the pay table too, and the way to aim without a pointer. */
export function createTargetPicker(creatures: Creature[], onChoose: () => void) {
  const radios = creatures.map((creature, kind) => {
    const radio = element('input', { type: 'radio', name: 'fish-target', checked: kind === 0 });
    radio.setAttribute('aria-label', targetName(creature));
    radio.addEventListener('click', onChoose);
    return radio;
  });
  const labels = creatures.map(({ picture, multiple }, kind) => {
    const icon = paint(ICON_PIXELS, ICON_PIXELS, (pen) => {
      void picture.then((loaded) => loaded && pen.drawImage(loaded, 0, 0, ICON_PIXELS, ICON_PIXELS));
    });
    const face = element('span', {}, icon, `×${multiple}`);
    face.setAttribute('aria-hidden', 'true');
    return element('label', {}, itemAt(radios, kind), face);
  });
  const node = element('div', { className: 'fish-targets' }, ...labels);
  node.setAttribute('role', 'radiogroup');
  node.setAttribute('aria-label', t`Aim at`);

  return {
    node,
    kind: () => radios.findIndex((radio) => radio.checked),
    choose(kind: number): void {
      itemAt(radios, kind).checked = true;
    },
  };
}
