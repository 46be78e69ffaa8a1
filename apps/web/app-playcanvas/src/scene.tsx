import type { SceneProps } from '@echo/panels';
import { type ReactNode, useEffect, useRef } from 'react';
import { Renderer } from './renderer.ts';

export default function Scene({ attach }: SceneProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const renderer = new Renderer(canvas.current);
    const detach = attach(renderer.draw);
    return () => {
      detach();
      renderer.destroy();
    };
  }, [attach]);
  return <canvas ref={canvas} style={{ display: 'block', width: '100%', height: '100%' }} />;
}
