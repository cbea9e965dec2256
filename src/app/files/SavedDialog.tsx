import { useState, useSyncExternalStore, type ReactElement } from 'react'
import { PRESET_DOCS } from '../state/documents.ts'
import { useLab } from '../state/lab.ts'
import { IconButton } from '../ui/controls.tsx'
import { Dialog, type Closable } from '../ui/Dialog.tsx'
import './files.css'
import type { Entry } from './store.ts'

const REMARKS = { saved: '', unsaved: 'not saved', damaged: 'damaged', newer: 'from a newer Maze Lab' }

function SavedRow({ entry, onClose }: Closable & { entry: Entry }): ReactElement {
  const { workspace, store, open, dispatch } = useLab()
  const { id, name, size, state } = entry
  const readable = state === 'saved' || state === 'unsaved'
  const [typed, setTyped] = useState<string>()
  const rename = (): void => {
    const next = typed?.trim()
    setTyped(undefined)
    if (!next) return
    store.rename(id, next)
    dispatch({ type: 'identify', id, identity: { id, name: next } })
  }
  const show = (): void => {
    const doc = workspace.doc.id === id ? workspace.doc : store.load(id)
    if (!doc) return
    open(doc)
    onClose()
  }
  const remove = (): void => {
    if (workspace.doc.id === id) open(PRESET_DOCS[0])
    dispatch({ type: 'identify', id, identity: null })
    store.delete(entry)
  }
  return (
    <li>
      <input
        type="text"
        aria-label={`Name of ${name}`}
        maxLength={80}
        disabled={!readable}
        value={typed ?? name}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={rename}
        onKeyDown={(event) => /^(Enter|Escape)$/.test(event.key) && rename()}
      />
      <span className={state === 'saved' ? 'hint' : 'problem'}>
        {[size, REMARKS[state]].filter(Boolean).join(', ')}
      </span>
      <button aria-label={`Show ${name}`} disabled={!readable} onClick={show}>
        Show
      </button>
      <IconButton quiet label={`Delete ${name}`} onClick={remove} icon="bin" />
    </li>
  )
}

export function SavedDialog({ onClose }: Closable): ReactElement {
  const { store } = useLab()
  useSyncExternalStore(store.subscribe, store.revision)
  const entries = store.list()
  return (
    <Dialog title="My mazes" onClose={onClose}>
      <p className="hint">
        {entries.length > 0 ? 'Type over a name to change it.' : 'None yet.'} Mazes that you draw, open or
        generate save themselves in this browser.
      </p>
      <ul className="entries">
        {entries.map((entry) => (
          <SavedRow key={entry.id} entry={entry} onClose={onClose} />
        ))}
        {[...store.deleted].map(([id, { name }]) => (
          <li key={`deleted ${id}`}>
            <span className="spacer hint">Deleted “{name}”.</span>
            <button autoFocus onClick={() => store.restore(id)}>
              Undo delete
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
