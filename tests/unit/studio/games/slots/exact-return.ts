// Works out the slots' returns from their strips and pay tables, with none of the code that plays them.
import { EXTRA_FREE_SPINS, MOST_FREE_SPINS } from '#studio/shared/slots/free-spins.ts';
import { PAYING_SYMBOLS, SCATTER, WILD } from '#studio/shared/slots/strips.ts';

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const windowsOf = (strip, rows) => strip.map((_, stop) => [...strip, ...strip].slice(stop, stop + rows));
const scattersIn = (column) => column.filter((symbol) => symbol === SCATTER).length;

/** Adds `weight` times `added` into `sums`, `shift` places on. */
function addInto(sums, added, weight, shift = 0) {
  added.forEach((value, index) => (sums[index + shift] = (sums[index + shift] ?? 0) + value * weight));
}

/** The average number of free spins that are played, when `won` are given and each may add more. */
function averageFreeSpins(won, chanceOfMore) {
  let rounds = new Map([[won, 1]]);
  let average = 0;
  for (let played = 0; played < MOST_FREE_SPINS; played++) {
    const next = new Map();
    const add = (count, chance) => next.set(count, (next.get(count) ?? 0) + chance);
    for (const [count, chance] of rounds) {
      if (count <= played) continue;
      average += chance;
      add(count, chance * (1 - chanceOfMore));
      add(count + EXTRA_FREE_SPINS, chance * chanceOfMore);
    }
    rounds = next;
  }
  return average;
}

/** Whether a free spin is played depends only on those before it, so their sum averages their number times one spin. */
export function returnsOf(slot, { paid, free, scatters }) {
  const chances = [scatters[3] ?? 0, scatters[4] ?? 0, total(scatters.slice(5))];
  const worth = slot.freeSpins.map((won) => averageFreeSpins(won, total(chances)) * free);
  return {
    spin: paid + total(chances.map((chance, index) => chance * worth[index])),
    feature: worth[0] / slot.featurePrice,
    freeSpinsEvery: 1 / total(chances),
  };
}

/** A line takes one cell from each reel, and the reels are independent. The amounts are in stakes. */
export function averageLineSpin(slot, lines) {
  const reels = slot.strips.map((strip) => windowsOf(strip, 3));
  const average = (expands) => {
    const share = (reel, row, symbol) =>
      reels[reel].filter((shown) => [symbol, WILD].includes(shown[row]) || (expands && shown.includes(WILD))).length /
      reels[reel].length;
    const onLine = (rows, symbol) => {
      const reaches = (count) =>
        rows.slice(0, count).reduce((chance, row, reel) => chance * share(reel, row, symbol), 1);
      const [three, four, five] = slot.pays[symbol - 1];
      return reaches(3) * three + reaches(4) * (four - three) + reaches(5) * (five - four);
    };
    return total(lines.flatMap((rows) => PAYING_SYMBOLS.map((symbol) => onLine(rows, symbol)))) / lines.length;
  };
  const scatters = reels.reduce(
    (before, windows) => {
      const after = [];
      for (const shown of windows) addInto(after, before, 1 / windows.length, scattersIn(shown));
      return after;
    },
    [1],
  );
  return { paid: average(false), free: average(true) * slot.freeMultiplier, scatters };
}

const bit = (symbol) => 1 << symbol;
const EVERY_SYMBOL = total(PAYING_SYMBOLS.map(bit));
const LONGEST_CHAIN = 30;

/** One reel as it cascades. Sets of symbols are bit masks. */
class Column {
  constructor(strip, stop) {
    this.strip = strip;
    this.top = stop;
    this.shown = [0, 1, 2, 3].map((row) => strip[(stop + row) % strip.length]);
  }
  matches() {
    return this.shown.reduce((set, symbol) => set | (symbol === WILD ? EVERY_SYMBOL : bit(symbol)), 0) & EVERY_SYMBOL;
  }
  count(symbol) {
    return this.shown.reduce((count, shown) => count + Number(shown === symbol || shown === WILD), 0);
  }
  clear(set) {
    if (set === 0) return;
    this.shown = this.shown.filter((symbol) => symbol !== WILD && !(set & bit(symbol)));
    while (this.shown.length < 4) {
      this.top = (this.top + this.strip.length - 1) % this.strip.length;
      this.shown.unshift(this.strip[this.top]);
    }
  }
}

const SETS = Array.from({ length: EVERY_SYMBOL + 1 }, (_, set) => PAYING_SYMBOLS.filter((symbol) => set & bit(symbol)));
const symbolsIn = (set) => SETS[set];

/**
 * Covers every set of five stops. The first three reels alone decide which symbols win at each cascade. A later reel
 * depends only on the symbols that reach it, so its average is worked out once for each such chain.
 */
export function averageCascadeSpin(slot) {
  const known = new Map();
  const cell = (step, symbol) => step * SCATTER + symbol;

  /** For each cascade and symbol, the average and the highest pay of one way that has come as far as `reel`. */
  function rest(reel, chain) {
    const key = `${reel}:${chain}`;
    if (known.has(key)) return known.get(key);
    const result = { pays: [], most: [], scatters: reel === 5 ? [1] : [] };
    known.set(key, result);
    const strip = slot.strips[reel];
    if (!strip) return result;
    for (const stop of strip.keys()) {
      const column = new Column(strip, stop);
      const counts = [];
      const onward = chain.map((set, step) => {
        for (const symbol of symbolsIn(set)) counts.push([cell(step, symbol), symbol, column.count(symbol)]);
        const matched = set & column.matches();
        column.clear(matched);
        return matched;
      });
      const after = rest(reel + 1, reel === 4 ? [] : onward);
      for (const [index, symbol, count] of counts) {
        const pays = slot.pays[symbol - 1];
        const pay = (later) => (count === 0 ? pays[reel - 3] : count * (reel === 4 ? pays[2] : later[index]));
        result.pays[index] = (result.pays[index] ?? 0) + pay(after.pays) / strip.length;
        result.most[index] = Math.max(result.most[index] ?? 0, pay(after.most));
      }
      addInto(result.scatters, after.scatters, 1 / strip.length, scattersIn(column.shown));
    }
    return result;
  }

  const [first, second, third] = slot.strips;
  const chance = 1 / (first.length * second.length * third.length);
  const result = { paid: 0, scatters: [], longestChain: 0, mostPaid: 0 };
  function addStops(columns) {
    const chain = [];
    const ways = [];
    for (
      let set;
      (set = columns.reduce((common, column) => common & column.matches(), EVERY_SYMBOL));
      chain.push(set)
    ) {
      if (chain.length === LONGEST_CHAIN) throw new Error('A spin may never end');
      for (const symbol of symbolsIn(set)) {
        ways.push([chain.length, symbol, columns.reduce((count, column) => count * column.count(symbol), 1)]);
      }
      for (const column of columns) column.clear(set);
    }
    const after = rest(3, chain);
    let most = 0;
    for (const [step, symbol, count] of ways) {
      const multiplier = slot.multipliers[step] ?? slot.multipliers.at(-1);
      result.paid += (chance * count * after.pays[cell(step, symbol)] * multiplier) / 100;
      most += (count * after.most[cell(step, symbol)] * multiplier) / 100;
    }
    result.mostPaid = Math.max(result.mostPaid, most);
    addInto(result.scatters, after.scatters, chance, total(columns.map(({ shown }) => scattersIn(shown))));
    result.longestChain = Math.max(result.longestChain, chain.length);
  }
  for (const a of first.keys()) {
    for (const b of second.keys()) {
      for (const c of third.keys()) addStops([new Column(first, a), new Column(second, b), new Column(third, c)]);
    }
  }
  return { ...result, free: result.paid * slot.freeMultiplier };
}
