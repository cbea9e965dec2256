import { memo, type ReactElement } from 'react'
import { LOOKS, type Look } from './scene.ts'

const LABELS = {
  wall: 'Wall',
  path: 'Path so far',
  dead: 'Dead end',
  visited: 'Visited',
  queued: 'Waiting',
  route: 'Route',
  here: 'Here',
  entrance: 'Entrance',
  exit: 'Exit',
  guide: 'A right route',
}

const SETS = {
  backtracking: ['wall', 'path', 'dead', 'route', 'here', 'entrance', 'exit'],
  frontier: ['wall', 'visited', 'queued', 'route', 'here', 'entrance', 'exit'],
  both: ['wall', 'path', 'dead', 'visited', 'queued', 'route', 'here', 'entrance', 'exit'],
  check: ['wall', 'path', 'guide', 'entrance', 'exit'],
} as const

export const Legend = memo(function Legend({ set }: { set: keyof typeof SETS }): ReactElement {
  return (
    <ul className="legend" aria-label="Legend">
      {SETS[set].map((item) => (
        <li key={item}>
          <span className={item in LOOKS ? `cell ${item}` : `swatch ${item}`} aria-hidden>
            {LOOKS[item as Look]?.glyph}
          </span>
          {set === 'check' && item === 'path' ? 'Marked by the program' : LABELS[item]}
        </li>
      ))}
    </ul>
  )
})
