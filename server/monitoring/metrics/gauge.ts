import { Gauge, type Registry } from 'prom-client';

/** A value, and its labels. */
export type Sample = [value: number, labels?: Record<string, string>];

/** Gives the function that adds a gauge whose samples are read at each scrape. One without samples has no series. */
export const gaugesIn =
  (registry: Registry) =>
  (name: string, help: string, read: () => Sample[], labelNames: string[] = []) =>
    new Gauge({
      name,
      help,
      labelNames,
      registers: [registry],
      collect() {
        this.reset();
        // A reset leaves a gauge without labels at 0, which would read as a measurement.
        if (labelNames.length === 0) this.remove();
        for (const [value, labels = {}] of read()) this.set(labels, value);
      },
    });
