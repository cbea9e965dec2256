import { useEffect, type ReactElement } from 'react'
import { TaskStatus } from './jobs/TaskStatus.tsx'
import type { Busy } from './jobs/useTask.ts'
import { useLab } from './state/lab.ts'
import { IconButton } from './ui/controls.tsx'
import { useKeys } from './ui/events.ts'

const NOTICE_MS = 7000

export function Toasts({ busy }: { busy: Busy | undefined }): ReactElement {
  const { workspace, notify, dialog } = useLab()
  const { notice } = workspace
  useEffect(() => {
    const timer = notice && !notice.problem ? setTimeout(() => notify(null), NOTICE_MS) : undefined
    return () => clearTimeout(timer)
  }, [notice, notify])
  useKeys({ Escape: notice ? () => notify(null) : undefined })
  const act = (): void => {
    notify(null)
    notice?.action?.run()
  }
  return (
    <section className="toasts" aria-label="Messages" aria-live="polite">
      {!dialog && <TaskStatus label="Reading" task={{ busy }} />}
      {notice && (
        <div className="row toast" role={notice.problem ? 'alert' : undefined}>
          <p>{notice.text}</p>
          {notice.action && <button onClick={act}>{notice.action.label}</button>}
          <IconButton quiet label="Dismiss" onClick={() => notify(null)} icon="close" />
        </div>
      )}
    </section>
  )
}
