export function median(samples) {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)];
}

/** The median of what `sample` returns, after some runs that warm the code up. */
export async function medianOf(sample, { runs = 31, warmUp = 5 } = {}) {
  const samples = [];
  for (let run = 0; run < warmUp + runs; run++) samples.push(await sample());
  return median(samples.slice(warmUp));
}

/** The milliseconds that one call takes, averaged over `calls` of them. */
export function timed(work, calls = 1) {
  const start = performance.now();
  for (let call = 0; call < calls; call++) work();
  return (performance.now() - start) / calls;
}
