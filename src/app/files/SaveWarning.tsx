import { useSyncExternalStore, type ReactElement } from 'react'
import { useLab } from '../state/lab.ts'
import { useWindowEvent } from '../ui/events.ts'

export function SaveWarning(): ReactElement | null {
  const { store, show } = useLab()
  const unsaved = useSyncExternalStore(store.subscribe, () => store.hasUnsaved)
  useWindowEvent('beforeunload', (event) => unsaved && event.preventDefault())
  if (!unsaved) return null
  return (
    <section className="row save-warning" aria-label="Saving">
      <p className="problem" role="alert">
        Could not save: this browser’s storage is full or blocked. Unsaved mazes last until you close the
        page.
      </p>
      <button className="small" onClick={() => show('export')}>
        Keep this one as a file
      </button>
    </section>
  )
}
