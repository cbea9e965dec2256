import { useEffect, useEffectEvent } from 'react'

export function useWindowEvent<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => void,
): void {
  const handle = useEffectEvent(listener)
  useEffect(() => {
    const forward = (event: WindowEventMap[K]): void => handle(event)
    addEventListener(type, forward)
    return () => removeEventListener(type, forward)
  }, [type])
}

/** Whether the event belongs to a text field or to an open dialog, and not to the page as a whole. */
export function isTyping({ target }: Event): boolean {
  const inField =
    target instanceof Element &&
    target.matches('textarea, input:not([type=range], [type=checkbox], [type=file])')
  return inField || document.querySelector('dialog[open]') !== null
}

// After a click on "Maze 2", Space should solve it. After tabbing to that button, Space should press it.
let focusCameFromPointer = false
addEventListener('pointerdown', () => (focusCameFromPointer = true), true)
addEventListener('keydown', ({ key }) => key === 'Tab' && (focusCameFromPointer = false), true)

function controlUses({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false
  if (target.closest('[data-scrolls]') && /^(ArrowUp|ArrowDown|Home|End)$/.test(key)) return true
  if (target.matches('[type=checkbox]') && key === ' ') return true
  return !focusCameFromPointer && (target.matches('select') || (target.matches('button') && key === ' '))
}

/** Such as "ArrowLeft", "Shift+ArrowLeft", "Ctrl+z" or "?". Ctrl stands for Command too. */
function chordOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const command = ctrlKey || metaKey
  const name = key.length === 1 ? key.toLowerCase() : key
  return `${command ? 'Ctrl+' : ''}${shiftKey && (command || key.length > 1) ? 'Shift+' : ''}${name}`
}

/** Shortcuts that work anywhere on the page, unless the focused control needs the key. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useWindowEvent('keydown', (event) => {
    const action = event.key && actions[chordOf(event)]
    if (!action || event.defaultPrevented || event.altKey || isTyping(event) || controlUses(event)) return
    event.preventDefault()
    action()
  })
}
