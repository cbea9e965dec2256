import { useState, type ReactElement, type ReactNode } from 'react'
import { backtracks } from '../../core/solvers/search.ts'
import { usePlayhead, type SearchPlayer } from '../player/usePlayback.ts'
import { useLab } from '../state/lab.ts'
import type { Search } from '../state/workspace.ts'
import { Segmented } from '../ui/controls.tsx'
import { CodePanel } from './CodePanel.tsx'
import { ConsolePanel } from './ConsolePanel.tsx'
import './inspector.css'
import { LANGUAGES, type Language } from './listings.ts'
import { litLines } from './lit.ts'
import { SOLVER_FACTS, SearchPicker } from './SearchPicker.tsx'
import { StackPanel } from './StackPanel.tsx'

interface Props {
  player: SearchPlayer | undefined
  onPoint: (cell: number | null) => void
}

/** The parts that change at every step. */
function Debugger({ player, onPoint, language }: Props & { language: Language }): ReactElement {
  const { search, mode } = useLab().workspace
  usePlayhead(player, 'textRevision')
  const [running, cause] = player ? litLines(player.reel.replay, search.solver) : []
  return (
    <>
      {!(mode.kind === 'practise' && mode.hideCode) && (
        <CodePanel {...search} language={language} running={running} cause={cause} />
      )}
      <StackPanel
        player={player}
        solver={search.solver}
        functionName={language === 'Python' ? 'solve_maze' : 'solveMaze'}
        navigable={mode.kind === 'watch'}
        onPoint={onPoint}
      />
    </>
  )
}

/** `children` are cards that go on top. */
export function Inspector({ player, onPoint, children }: Props & { children: ReactNode }): ReactElement {
  const { workspace, set } = useLab()
  const { search, mode } = workspace
  const [language, setLanguage] = useState<Language>('Java')
  const [tab, setTab] = useState<'Code' | 'Console'>('Code')
  const practising = mode.kind === 'practise'
  const showsCode = practising ? !mode.hideCode : tab === 'Code'
  const rival: Search = { solver: search.solver === 'bfs' ? 'recursive' : 'bfs', order: search.order }
  return (
    <aside className="inspector" aria-label="Debugger">
      {children}
      <div className="row solver">
        <SearchPicker
          search={search}
          onChange={(next) => set({ search: next })}
          backtrackingOnly={practising}
        />
        {!practising && (
          <button className="quiet" onClick={() => set({ mode: { kind: 'compare', rival } })}>
            Compare
          </button>
        )}
        <p className="hint">{SOLVER_FACTS[search.solver].promise}</p>
      </div>
      {(showsCode || !practising) && (
        <div className="panel-heading">
          {practising ? (
            <h2>Code</h2>
          ) : (
            <Segmented
              small
              label="View"
              choices={[
                ['Code', 'Code'],
                ['Console', 'Console'],
              ]}
              value={tab}
              onChange={setTab}
            />
          )}
          <span className="spacer" />
          {showsCode && !backtracks(search.solver) && <span className="hint">Pseudocode</span>}
          {showsCode && backtracks(search.solver) && (
            <Segmented
              small
              label="Language"
              choices={LANGUAGES.map((name) => [name, name] as const)}
              value={language}
              onChange={setLanguage}
            />
          )}
        </div>
      )}
      {practising || tab === 'Code' ? (
        <Debugger player={player} onPoint={onPoint} language={language} />
      ) : (
        <ConsolePanel trace={player?.reel.replay.trace} />
      )}
    </aside>
  )
}
