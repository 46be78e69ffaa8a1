/**
 * Runs in the page before its own scripts. It counts frames and draw calls, and drops the draws themselves: drawn in
 * software they would hold the page to a few frames a second, and take the processor from the script being measured.
 * @returns {void}
 */
export function instrument() {
  const fresh = () => ({ frames: 0, mostDraws: 0, start: performance.now() });
  let counts = fresh();
  let draws = 0;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    WebGL2RenderingContext.prototype[name] = () => {
      draws += 1;
    };
  }
  for (const name of ['clear', 'blitFramebuffer']) WebGL2RenderingContext.prototype[name] = () => {};

  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request(function measuredFrame(time) {
      draws = 0;
      callback(time);
      counts.frames += 1;
      counts.mostDraws = Math.max(counts.mostDraws, draws);
    });
  window.takeCounts = () => {
    const taken = { ...counts, seconds: (performance.now() - counts.start) / 1000 };
    counts = fresh();
    return taken;
  };
}

/**
 * Milliseconds of a CPU profile that the page's own script took, garbage collection included. Whatever runs in or
 * under the engine's chunk is the renderer's work, and is left out.
 * @param {Required<import('node:inspector').Profiler.Profile>} profile
 * @returns {{ inFrames: number, betweenFrames: number }}
 */
export function scriptTime({ nodes, samples, timeDeltas }) {
  const parents = new Map(nodes.flatMap((node) => (node.children ?? []).map((child) => [child, node])));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const stackOf = (node) => (node ? [node.callFrame, ...stackOf(parents.get(node.id))] : []);
  const totals = { inFrames: 0, betweenFrames: 0 };
  samples.forEach((id, index) => {
    const stack = stackOf(byId.get(id));
    if (['(idle)', '(program)'].includes(stack[0].functionName) || stack.some(({ url }) => url.includes('/scene-')))
      return;
    const isInFrame = stack.some(({ functionName }) => functionName === 'measuredFrame');
    totals[isInFrame ? 'inFrames' : 'betweenFrames'] += timeDeltas[index] / 1000;
  });
  return totals;
}
