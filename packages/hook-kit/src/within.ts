/** The result of `work`, or `undefined` if that takes longer. The wait alone keeps no process alive. */
export function within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds).unref();
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
