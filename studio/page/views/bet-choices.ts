import { box, element } from '../dom.ts';
import { sound } from '../sound/sound.ts';

interface Offer {
  bet: string;
  name: string;
  note: string;
}

/** Creates a row of radio buttons, with the first one chosen. */
export function createBetChoices(offers: Offer[], onChange: () => void) {
  const options = offers.map(({ bet, name, note }, index) => {
    const input = element('input', { type: 'radio', name: 'bet', value: bet, checked: index === 0 });
    const face = element('span', { className: 'bet-face' }, element('b', {}, name), ' ', element('span', {}, note));
    const label = element('label', {}, input, face);
    label.dataset.side = bet;
    return { input, label };
  });
  const node = box('bet-choices', ...options.map(({ label }) => label));
  node.addEventListener('change', () => {
    sound.play('chip');
    onChange();
  });

  return {
    node,
    chosen: () => options.find(({ input }) => input.checked)?.input.value ?? '',
    choose(bet: string): void {
      for (const { input } of options) input.checked = input.value === bet;
      onChange();
    },
    markWinner(bet: string | undefined): void {
      for (const { input, label } of options) label.classList.toggle('winner', input.value === bet);
    },
  };
}
