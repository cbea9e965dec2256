import { useLayoutEffect, useState, type RefObject } from 'react'

export interface Extent {
  width: number
  height: number
}

export function useSize(ref: RefObject<HTMLElement | null>): Extent {
  const [size, setSize] = useState({ width: 0, height: 0 })
  useLayoutEffect(() => {
    const element = ref.current!
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight })
    const observer = new ResizeObserver(measure)
    observer.observe(element)
    measure()
    return () => observer.disconnect()
  }, [ref])
  return size
}
