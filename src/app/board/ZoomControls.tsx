import type { ReactElement } from 'react'
import { IconButton } from '../ui/controls.tsx'
import { useKeys } from '../ui/events.ts'
import type { Zoom } from './useZoom.ts'

const PAN_PIXELS = 120

export function ZoomControls({ zoom }: { zoom: Zoom }): ReactElement {
  const [zoomIn, zoomOut] = [2, 0.5].map((factor) => () => zoom.move(factor))
  const pan = (dx: number, dy: number) => () => zoom.move(1, undefined, dx * PAN_PIXELS, dy * PAN_PIXELS)
  useKeys({
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    '0': zoom.fit,
    f: zoom.toggleFollow,
    'Shift+ArrowUp': pan(0, 1),
    'Shift+ArrowLeft': pan(1, 0),
    'Shift+ArrowRight': pan(-1, 0),
    'Shift+ArrowDown': pan(0, -1),
  })
  return (
    <div className="zoom">
      <IconButton label="Zoom in" onClick={zoomIn} icon="plus" />
      <IconButton label="Zoom out" idle={zoom.fitted} onClick={zoomOut} icon="minus" />
      <IconButton label="Fit" idle={zoom.fitted} onClick={zoom.fit} icon="fit" />
      <IconButton
        label="Follow the current cell"
        pressed={zoom.following}
        onClick={zoom.toggleFollow}
        icon="follow"
      />
    </div>
  )
}
