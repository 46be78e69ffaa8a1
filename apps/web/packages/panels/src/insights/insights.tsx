import { lazy, type ReactNode, Suspense } from 'react';

function NotLoaded(): ReactNode {
  return (
    <p className="note warning" role="alert">
      Insights could not be loaded. Reload the page once echo is running.
    </p>
  );
}

// A failed load must not take the cards down with it.
const View = lazy(() =>
  import('./insights-view.tsx').then(
    ({ InsightsView }) => ({ default: InsightsView }),
    () => ({ default: NotLoaded }),
  ),
);

export function Insights(): ReactNode {
  return (
    <Suspense fallback={<div className="spacer" />}>
      <View />
    </Suspense>
  );
}
