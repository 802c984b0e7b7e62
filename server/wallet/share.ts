/** A share of an amount, rounded down. The product of the two may be too large for a number. */
export const shareOf = (amount: number, basisPoints: number) =>
  Number((BigInt(amount) * BigInt(basisPoints)) / 10_000n);
