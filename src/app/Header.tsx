import { useRef, type ReactElement } from 'react'
import { emptyRoom } from './editor/edits.ts'
import type { Intake } from './files/useIntake.ts'
import { PRESET_DOCS, makeDoc, type Doc } from './state/documents.ts'
import { useLab } from './state/lab.ts'
import { IconButton, Segmented } from './ui/controls.tsx'
import { useKeys } from './ui/events.ts'
import { Icon } from './ui/Icon.tsx'
import { Menu } from './ui/Menu.tsx'

const CUSTOM = 'custom'
const MAZES = [...PRESET_DOCS.map(({ id, name }) => [id, name] as const), [CUSTOM, 'Custom'] as const]

export function Header({ intake, onShare }: { intake: Intake; onShare: () => void }): ReactElement {
  const { workspace, store, open, set, show } = useLab()
  const picker = useRef<HTMLInputElement>(null)
  useKeys({ '?': () => show('keys') })

  const latestOwn = (): Doc => {
    if (workspace.lastOwn) return workspace.lastOwn
    for (const { id } of store.list()) {
      const doc = store.load(id)
      if (doc) return doc
    }
    return makeDoc('own', store.identity(), emptyRoom({ rows: 12, cols: 12 }))
  }
  const openPicked = (input: HTMLInputElement): void => {
    if (input.files?.[0]) intake.report(intake.take(input.files[0]))
    // Otherwise the same file could not be picked twice.
    input.value = ''
  }

  return (
    <header className="header">
      <h1>
        <span className="logo" aria-hidden>
          @
        </span>
        Maze Lab
      </h1>
      <Segmented
        label="Maze"
        choices={MAZES}
        value={MAZES.find(([id]) => id === workspace.doc.id)?.[0] ?? CUSTOM}
        onChange={(id) => open(PRESET_DOCS.find((preset) => preset.id === id) ?? latestOwn())}
      />
      <div className="actions">
        <button className="quiet" onClick={() => show('generate')}>
          <Icon name="dice" /> <span>Generate</span>
        </button>
        <button
          className="quiet"
          title="Open a maze file. You can also paste or drop one anywhere."
          onClick={() => picker.current!.click()}
        >
          <Icon name="open" /> <span>Open</span>
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => openPicked(event.target)} />
        <button className="quiet" onClick={() => show('export')}>
          <Icon name="save" /> <span>Export</span>
        </button>
        <Menu
          items={[
            ['Check a program…', () => show('check')],
            ['Practise', () => set({ mode: { kind: 'practise', hideCode: false }, cue: { position: 0 } })],
            ['Trap mazes…', () => show('traps')],
            ['Print…', () => show('print')],
          ]}
        >
          <Icon name="classroom" /> <span>Classroom</span>
        </Menu>
        <button onClick={onShare}>
          <Icon name="share" /> <span>Share</span>
        </button>
        <IconButton quiet label="Keys" onClick={() => show('keys')} icon="help" />
      </div>
    </header>
  )
}
