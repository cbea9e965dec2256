import { memo, useEffect, useRef, type ReactElement } from 'react'
import type { Search } from '../state/workspace.ts'
import { listingFor, type Language } from './listings.ts'

const TOKENS =
  /(\/\/.*|#.*|\b(?:boolean|int|if|else|return|true|false|True|False|while|null|None|def|not|const|function|number|for each)\b)/

interface Props extends Search {
  language: Language
  running?: string | null
  cause?: string | null
}

export const CodePanel = memo(function CodePanel({
  solver,
  order,
  language,
  running,
  cause,
}: Props): ReactElement {
  const ref = useRef<HTMLOListElement>(null)
  useEffect(() => {
    // Not scrollIntoView, which on a phone would drag the page away from the board.
    const list = ref.current!
    const line = list.querySelector<HTMLElement>('[aria-current]')
    if (!line) return
    const lowest = line.offsetTop + line.offsetHeight - list.clientHeight
    list.scrollTop = Math.max(lowest, Math.min(list.scrollTop, line.offsetTop))
  }, [running])
  return (
    <ol ref={ref} className="code" aria-label="Code" tabIndex={0} data-scrolls>
      {listingFor(solver, order, language).map(([text, name], i) => (
        <li
          key={i}
          aria-current={name && name === running ? 'step' : undefined}
          className={name && name === cause ? 'cause' : undefined}
        >
          {text.split(TOKENS).map((part, j) => (
            <span key={j} className={j % 2 === 0 ? undefined : /^[#/]/.test(part) ? 'hint' : 'keyword'}>
              {part}
            </span>
          ))}
        </li>
      ))}
    </ol>
  )
})
