import { useEffect, useState, type ReactElement } from 'react'

/** False if the browser refuses, as it does on plain HTTP. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    return false
  }
}

export function CopyButton({
  text,
  small,
}: {
  text: () => string | Promise<string>
  small?: boolean
}): ReactElement {
  const [result, setResult] = useState<string>()
  useEffect(() => {
    const timer = result ? setTimeout(() => setResult(undefined), 3000) : undefined
    return () => clearTimeout(timer)
  }, [result])
  const copy = async (): Promise<void> =>
    setResult((await copyText(await text())) ? 'Copied' : 'Blocked: select the text to copy it')
  return (
    <button type="button" className={small ? 'small' : undefined} aria-live="polite" onClick={copy}>
      {result ?? 'Copy'}
    </button>
  )
}
