import { readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // The process has ended, and its parent now holds its time.
    return '';
  }
}

const statusOf = (pid) => read(pid, 'stat').split(') ').at(-1).split(' ').map(Number);

export const parentOf = (pid) => statusOf(pid)[1];

/** The CPU time that a process and its children have used, as Linux reports it. */
export function cpuMs(pid) {
  const ticks = statusOf(pid).slice(11, 15);
  const children = read(pid, `task/${pid}/children`).split(' ').filter(Boolean);
  return [...ticks.map((count) => count * MS_PER_TICK), ...children.map(cpuMs)].reduce((sum, ms) => sum + ms, 0);
}
