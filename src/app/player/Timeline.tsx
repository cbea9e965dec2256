import { useMemo, type ReactElement } from 'react'
import type { Player } from './player.ts'
import { usePlayhead } from './usePlayback.ts'

/** A slider over a plot of the search's depth. */
export function Timeline({
  player,
  valueText,
}: {
  player: Player | undefined
  valueText: string
}): ReactElement {
  usePlayhead(player)
  const { heights, index = 0, length = 1 } = player?.reel ?? {}
  const plot = useMemo(() => {
    const peak = Math.max(1, ...(heights ?? []))
    const points = (heights ?? []).map(
      (height, i, all) => `${i / (all.length - 1)},${0.9 - (0.9 * height) / peak}`,
    )
    return (
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
        <polygon points={`0,1 0,0.9 ${points.join(' ')} 1,0.9 1,1`} />
      </svg>
    )
  }, [heights])
  return (
    <div className="timeline">
      <div>{plot}</div>
      <div className="played" style={{ clipPath: `inset(0 ${100 - (100 * index) / length}% 0 0)` }}>
        {plot}
      </div>
      <input
        type="range"
        aria-label="Timeline"
        // A focused slider is read out at every change, which playback must not do.
        aria-valuetext={player?.playing ? 'Playing' : valueText}
        disabled={!player}
        max={length}
        value={Math.floor(index)}
        onChange={(event) => player?.seek(event.target.valueAsNumber)}
      />
    </div>
  )
}
