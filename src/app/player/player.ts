import type { Reel } from './reels.ts'

/** Calls back once, before the next frame, with the time in milliseconds. Returns what cancels it. */
export type Clock = (callback: (now: number) => void) => () => void

const frameClock: Clock = (callback) => {
  const id = requestAnimationFrame(callback)
  return () => cancelAnimationFrame(id)
}

/** After a longer wait, such as in a hidden tab, playback goes on from where it was. */
const MAX_FRAME_MS = 250
const TEXT_MS = 150

/** The playhead. It lives outside React, so that a frame redraws only what shows it. */
export class Player<R extends Reel = Reel> {
  readonly reel: R
  readonly #clock: Clock
  readonly #listeners = new Set<() => void>()
  #stepsPerSecond = 8
  #stop: (() => void) | null = null
  #revision = 0
  #textRevision = 0

  constructor(reel: R, clock: Clock = frameClock) {
    this.reel = reel
    this.#clock = clock
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  readonly revision = (): number => this.#revision

  /** Like `revision`, but in fast playback it changes only a few times a second: nobody reads faster. */
  readonly textRevision = (): number => this.#textRevision

  get playing(): boolean {
    return this.#stop !== null
  }

  get atEnd(): boolean {
    return this.reel.index === this.reel.length
  }

  setSpeed(stepsPerSecond: number): void {
    this.#stepsPerSecond = stepsPerSecond
  }

  /** From the start again, if it is at the end. */
  play(): void {
    if (this.playing) return
    if (this.atEnd) this.reel.seek(0)
    let last: number | undefined
    let owed = 1
    let lastText = -Infinity
    const tick = (now: number): void => {
      owed += (Math.min(MAX_FRAME_MS, now - (last ?? now)) * this.#stepsPerSecond) / 1000
      last = now
      const steps = Math.floor(owed)
      owed -= steps
      if (steps > 0) this.reel.seek(Math.min(this.reel.length, Math.floor(this.reel.index) + steps))
      this.#stop = this.atEnd ? null : this.#clock(tick)
      if (steps === 0) return
      const withText = this.#stepsPerSecond < 60 || !this.playing || now - lastText >= TEXT_MS
      if (withText) lastText = now
      this.#changed(withText)
    }
    this.#stop = this.#clock(tick)
    this.#changed()
  }

  /** Stops, then lets `move` put the reel somewhere. */
  pause(move?: (reel: R) => void): void {
    this.#stop?.()
    this.#stop = null
    move?.(this.reel)
    this.#changed()
  }

  seek(index: number): void {
    this.pause((reel) => reel.seek(Math.max(0, Math.min(reel.length, index))))
  }

  step(by: 1 | -1): void {
    this.seek(by > 0 ? Math.floor(this.reel.index) + 1 : Math.ceil(this.reel.index) - 1)
  }

  #changed(withText = true): void {
    this.#revision++
    if (withText) this.#textRevision++
    for (const listener of this.#listeners) listener()
  }
}
