import { Text } from '@mantine/core';
import { formatCoins } from '#contract/core/coins.ts';

export function CoinChange({ amount }: { amount: number }) {
  const sign = ['−', '', '+'][Math.sign(amount) + 1];
  return (
    <Text span inherit dir="ltr" c={amount > 0 ? 'var(--mantine-color-green-text)' : undefined}>
      {sign + formatCoins(Math.abs(amount))}
    </Text>
  );
}
