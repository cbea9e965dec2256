import type { ReactElement } from 'react'
import { PrintDialog } from './classroom/PrintDialog.tsx'
import { TrapsDialog } from './classroom/TrapsDialog.tsx'
import { SizeDialog } from './editor/SizeDialog.tsx'
import { ExportDialog } from './files/ExportDialog.tsx'
import { GenerateDialog } from './files/GenerateDialog.tsx'
import { SavedDialog } from './files/SavedDialog.tsx'
import { TextDialog } from './files/TextDialog.tsx'
import type { Intake } from './files/useIntake.ts'
import { KeysDialog } from './player/KeysDialog.tsx'
import { useLab, type DialogName } from './state/lab.ts'

export function Dialogs({ intake }: { intake: Intake }): ReactElement | null {
  const { dialog, show } = useLab()
  const onClose = (): void => show(null)
  const dialogs: Record<DialogName, ReactElement> = {
    new: <SizeDialog isNew onClose={onClose} />,
    resize: <SizeDialog isNew={false} onClose={onClose} />,
    saved: <SavedDialog onClose={onClose} />,
    generate: <GenerateDialog onClose={onClose} />,
    export: <ExportDialog onClose={onClose} />,
    traps: <TrapsDialog onClose={onClose} />,
    print: <PrintDialog onClose={onClose} />,
    keys: <KeysDialog onClose={onClose} />,
    paste: (
      <TextDialog
        title="Paste a maze"
        advice="An array from your code, a whole source file, spreadsheet cells, or a drawing in any symbols."
        label="Maze text"
        action="Read it"
        busy={intake.busy}
        submit={intake.take}
        onClose={onClose}
      />
    ),
    check: (
      <TextDialog
        title="Check a program"
        advice="Paste all that your program printed, in any language, crashes included. If it does not print its starting maze, the open one is used. To check a class, drop all its files here at once."
        label="Console output"
        action="Check"
        busy={intake.busy}
        submit={intake.check}
        onClose={onClose}
      />
    ),
  }
  return dialog && dialogs[dialog]
}
