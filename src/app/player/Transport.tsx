import type { ReactElement } from 'react'
import { IconButton } from '../ui/controls.tsx'
import { useKeys } from '../ui/events.ts'
import type { Player } from './player.ts'

/** `onSolveEarly` is for Solve when there is no player yet. */
export function Transport({
  player,
  onSolveEarly,
}: {
  player: Player | undefined
  onSolveEarly?: () => void
}): ReactElement {
  const toggle = player ? () => (player.playing ? player.pause() : player.play()) : onSolveEarly
  const back = (): void => player?.step(-1)
  const forward = (): void => player?.step(1)
  const toStart = (): void => player?.seek(0)
  const toEnd = (): void => player?.seek(Infinity)
  useKeys({ ' ': toggle, ArrowLeft: back, ArrowRight: forward, Home: toStart, End: toEnd })
  return (
    <div className="transport">
      <IconButton label="Go to start" idle={!player} onClick={toStart} icon="start" />
      <IconButton label="Step back" idle={!player} onClick={back} icon="back" />
      <button className="primary" disabled={!toggle} onClick={toggle}>
        {player?.playing ? 'Pause' : 'Solve'}
      </button>
      <IconButton label="Step forward" idle={!player} onClick={forward} icon="forward" />
      <IconButton label="Go to end" idle={!player} onClick={toEnd} icon="end" />
    </div>
  )
}
