import { Fragment, type ReactElement } from 'react'
import { Dialog, type Closable } from '../ui/Dialog.tsx'

const KEYS = {
  Playing: {
    Space: 'Solve or pause',
    '← →': 'Step back or forward',
    'Home, End': 'Go to the start or the end',
    '↑ ↓': 'Faster or slower',
    C: 'Show every check, or only moves',
    'O, U, D': 'Step over, step out, next dead end',
  },
  'On the board (reach it with Tab, leave with Esc)': {
    Arrows: 'Move the cursor; with Ctrl, in leaps',
    'Enter, Space': 'Use the chosen tool on that cell',
    'Shift + arrows': 'Drag the wall, gap or door along',
  },
  'Big mazes': { '+ − 0': 'Zoom in, zoom out, fit', F: 'Follow the current cell', 'Shift + arrows': 'Pan' },
  Anywhere: {
    'Ctrl + Z, Ctrl + Y': 'Undo, redo',
    'Ctrl + V': 'Open a maze, or check a program’s output',
    '?': 'Show this list',
  },
}

export function KeysDialog({ onClose }: Closable): ReactElement {
  return (
    <Dialog title="Keys" onClose={onClose}>
      {Object.entries(KEYS).map(([group, keys]) => (
        <section key={group}>
          <h3 className="hint">{group}</h3>
          <dl className="keys">
            {Object.entries(keys).map(([key, action]) => (
              <Fragment key={key}>
                <dt>{key}</dt>
                <dd>{action}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  )
}
