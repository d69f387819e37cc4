/** When the server was not running, oldest first. Time stands still in these spans. */
export type Downtime = readonly { readonly from: number; readonly to: number }[];

/** How long the server ran between two moments at which it was running. */
export function timeBetween(start: number, end: number, downtime: Downtime): number {
  let time = end - start;
  for (const { from, to } of downtime) {
    if (to > start && to <= end) time -= to - Math.max(from, start);
  }
  return Math.max(0, time);
}

/** The moment at which the server will have run for `duration` since `start`. */
export function timeAfter(start: number, duration: number, downtime: Downtime): number {
  let end = start + duration;
  for (const { from, to } of downtime) {
    if (to > start && from < end) end += to - Math.max(from, start);
  }
  return end;
}
