import { Counter, Histogram, type Registry } from 'prom-client';
import { SEND_CHANNELS, type Meter } from '#server/platform/meter.ts';
import { gaugesIn } from './gauge.ts';

const CALL_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
const JOB_SECONDS = [0.1, 1, 10, 60, 600];

/** The metrics that the gateway's own work feeds. */
export function createMeter(registry: Registry): Meter {
  const registers = [registry];
  const counter = (name: string, help: string, ...labelNames: string[]) =>
    new Counter({ name, help, labelNames, registers });
  const histogram = (name: string, help: string, label: string, buckets: number[]) =>
    new Histogram({ name, help, labelNames: [label], buckets, registers });
  const gauge = gaugesIn(registry);

  const calls = counter('lantern_calls_total', 'Calls that were answered.', 'call', 'outcome');
  const callSeconds = histogram('lantern_call_duration_seconds', 'The time to answer a call.', 'call', CALL_SECONDS);
  const runs = counter('lantern_job_runs_total', 'Runs of jobs that came to an end.', 'name', 'outcome');
  const runSeconds = histogram('lantern_job_duration_seconds', 'The time that a run took.', 'name', JOB_SECONDS);
  const sends = counter('lantern_sends_total', 'Tries to send an SMS, a mail or a notification.', 'channel', 'outcome');
  const loads = counter('lantern_app_loads_total', 'Sampled loads of the app.');
  const failedLoads = counter('lantern_app_failed_loads_total', 'Sampled loads of the app that had an error.');
  // Prometheus cannot see the rise with which a series begins, and sends are few.
  for (const channel of SEND_CHANNELS) for (const outcome of ['sent', 'failed']) sends.inc({ channel, outcome }, 0);

  const queues: { queue: string; size: number; taken: () => number }[] = [];
  gauge(
    'lantern_queue_places_taken',
    'Places that waiting or running requests hold in a queue.',
    () => queues.map(({ queue, taken }) => [taken(), { queue }]),
    ['queue'],
  );
  gauge(
    'lantern_queue_places_limit',
    'The size of a queue.',
    () => queues.map(({ queue, size }) => [size, { queue }]),
    ['queue'],
  );

  return {
    call(call, outcome, seconds) {
      calls.inc({ call, outcome });
      callSeconds.observe({ call }, seconds);
    },
    job(name, outcome, seconds) {
      runs.inc({ name, outcome });
      runSeconds.observe({ name }, seconds);
    },
    send: (channel, outcome) => sends.inc({ channel, outcome }),
    appLoad({ isNewLoad, isFirstError }) {
      loads.inc(Number(isNewLoad));
      failedLoads.inc(Number(isFirstError));
    },
    watchQueue: (queue, size, taken) => void queues.push({ queue, size, taken }),
    watchStreams(limit, open) {
      gauge('lantern_streams_open', 'Open streams of live updates.', () => [[open()]]);
      gauge('lantern_streams_limit', 'The most streams that this replica takes.', () => [[limit]]);
    },
  };
}
