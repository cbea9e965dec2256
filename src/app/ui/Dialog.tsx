import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { Heading } from './controls.tsx'

export interface Closable {
  onClose: () => void
}

/** A modal dialog that is open for as long as it is mounted. */
export function Dialog({
  title,
  onClose,
  children,
}: Closable & { title: string; children: ReactNode }): ReactElement {
  const ref = useRef<HTMLDialogElement>(null)
  const id = useId()
  useLayoutEffect(() => {
    const dialog = ref.current!
    dialog.showModal()
    dialog.querySelector<HTMLElement>('input, textarea, select')?.focus()
    // Closing it, and not just removing it, gives the focus back.
    return () => dialog.close()
  }, [])
  return (
    <dialog ref={ref} aria-labelledby={id} onClose={(event) => event.currentTarget.open || onClose()}>
      <Heading title={title} id={id} onClose={onClose} />
      {children}
    </dialog>
  )
}
