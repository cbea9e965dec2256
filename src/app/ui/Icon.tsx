import type { ReactElement } from 'react'

// Strokes on a 16 × 16 grid. An icon library would take 4 kB of the page's 140.
const PATHS = {
  up: 'M8 14V2M3 7l5-5 5 5',
  left: 'M14 8H2m5-5L2 8l5 5',
  right: 'M2 8h12M9 3l5 5-5 5',
  down: 'M8 2v12M3 9l5 5 5-5',
  start: 'M3 3v10m10-10L6 8l7 5z',
  back: 'M11 3 4 8l7 5z',
  forward: 'M5 3l7 5-7 5z',
  end: 'M13 3v10M3 3l7 5-7 5z',
  undo: 'M5 2 2 5l3 3M2 5h8a4 4 0 0 1 0 8H6',
  redo: 'M11 2l3 3-3 3m3-3H6a4 4 0 0 0 0 8h4',
  more: 'M4 6l4 4 4-4',
  close: 'M3 3l10 10m0-10L3 13',
  plus: 'M3 8h10M8 3v10',
  minus: 'M3 8h10',
  fit: 'M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4',
  follow: 'M8 3a5 5 0 1 0 .01 0M8 1v4m0 6v4M1 8h4m6 0h4',
  dice: 'M2 2h12v12H2zm3 3h.2M8 8h.2m2.6 3h.2',
  open: 'M1 13V3h5l2 2h7v8z',
  save: 'M8 2v8M4 6l4 4 4-4M2 14h12',
  classroom: 'M1 6l7-3 7 3-7 3zm3 2v3q4 3 8 0V8',
  share: 'M9 2h5v5m0-5L7 9m5 2v3H2V4h3',
  help: 'M5 5a3 3 0 1 1 3 3v2m0 3.5v.2',
  bin: 'M2 4h12M6 4V2h4v2M4 4v10h8V4',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg viewBox="0 0 16 16" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  )
}
