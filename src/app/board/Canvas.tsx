import { useLayoutEffect, useRef, useSyncExternalStore, type ReactElement } from 'react'
import { Painter } from './painter.ts'
import type { Scene } from './scene.ts'
import type { View } from './view.ts'

const DARK = '(prefers-color-scheme: dark)'

function watchTheme(listener: () => void): () => void {
  const query = matchMedia(DARK)
  query.addEventListener('change', listener)
  return () => query.removeEventListener('change', listener)
}

export function Canvas({ scene, view }: { scene: Scene; view: View }): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null)
  const painter = useRef<{ dark: boolean; painter: Painter }>(null)
  const dark = useSyncExternalStore(watchTheme, () => matchMedia(DARK).matches)
  useLayoutEffect(() => {
    if (view.width === 0) return
    if (painter.current?.dark !== dark)
      painter.current = { dark, painter: new Painter(ref.current!.getContext('2d')!) }
    painter.current.painter.paint(scene, view)
  })
  return <canvas ref={ref} style={{ width: view.width, height: view.height }} />
}
