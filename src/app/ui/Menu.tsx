import { useId, useRef, type MouseEvent, type ReactElement, type ReactNode } from 'react'

const WIDTH = 220

interface Props {
  children: ReactNode
  items: readonly (readonly [label: string, action: () => void])[]
}

/** A button that drops down a list of actions. */
export function Menu({ children, items }: Props): ReactElement {
  const id = useId()
  const list = useRef<HTMLDivElement>(null)
  const placeUnder = (event: MouseEvent): void => {
    const { bottom, left } = event.currentTarget.getBoundingClientRect()
    Object.assign(list.current!.style, {
      top: `${bottom + 4}px`,
      left: `${Math.min(left, innerWidth - WIDTH - 8)}px`,
      width: `${WIDTH}px`,
    })
  }
  return (
    <>
      <button className="quiet" popoverTarget={id} onClick={placeUnder}>
        {children}
      </button>
      <div ref={list} id={id} popover="auto" className="menu">
        {items.map(([label, action]) => (
          <button
            key={label}
            className="quiet"
            onClick={() => {
              list.current!.hidePopover()
              action()
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  )
}
